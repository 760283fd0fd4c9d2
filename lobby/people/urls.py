from django.urls import path

from lobby.people import views

urlpatterns = [path("accounts/guest-games/", views.keep_games, name="keep_games")]
