"""What happens to people, announced for whoever keeps records about them."""

from django.dispatch import Signal

#: Sent with `request` and `user`, once the new account is signed in.
signed_up = Signal()
#: Sent with `keep` and `duplicate` before the duplicate Player goes. A ValidationError stops it.
merging = Signal()
#: Sent with `instance`, a doomed User or Family, while it is still whole and in no transaction.
erasing = Signal()
#: Sent with `user`. Each receiver returns a dict, which goes into the user's download.
gathering_data = Signal()
