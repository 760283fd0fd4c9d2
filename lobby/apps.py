from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "lobby"

    def ready(self) -> None:
        from lobby import backups  # noqa: F401
        from lobby.people import download, guests, roster  # noqa: F401 (importing connects them)
