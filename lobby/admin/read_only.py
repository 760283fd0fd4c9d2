from typing import Any

from django.contrib import admin
from django.http import HttpRequest


class ReadOnly:
    """For rows that only play may write."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission


class ReadOnlyInline(ReadOnly, admin.TabularInline[Any, Any]):
    show_change_link = True
