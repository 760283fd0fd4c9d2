from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [
        ('lobby', '0002_unindexed_leases'),
    ]

    operations = [
        migrations.AlterModelOptions(
            name='tally',
            options={'verbose_name_plural': 'tallies'},
        ),
    ]
