from django.db import models

from accounts.models import Family


class GameNight(models.Model):
    family = models.ForeignKey(Family, models.CASCADE, related_name="nights")
    title = models.CharField(max_length=80)

    def __str__(self) -> str:
        return self.title
