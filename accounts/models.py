from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    pass


class Family(models.Model):
    name = models.CharField(max_length=60)

    def __str__(self) -> str:
        return self.name


class Player(models.Model):
    """Somebody on a family's roster. They need no account."""

    family = models.ForeignKey(Family, models.CASCADE, related_name="players")
    name = models.CharField(max_length=20)
    user = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="players")

    def __str__(self) -> str:
        return self.name
