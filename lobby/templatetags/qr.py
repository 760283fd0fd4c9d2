from functools import lru_cache

import qrcode
from django import template
from django.utils.safestring import SafeString, mark_safe
from qrcode.image.svg import SvgPathImage

register = template.Library()


@register.filter
@lru_cache(maxsize=64)
def qr(address: str) -> SafeString:
    """A QR code as inline SVG."""
    picture = qrcode.make(address, image_factory=SvgPathImage, border=2)
    return mark_safe(picture.to_string(encoding="unicode"))
