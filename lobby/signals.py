from django.dispatch import Signal

#: Sent with `room_id` and `version` once a change to a room is committed.
room_changed = Signal()
