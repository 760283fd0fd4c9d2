"""Telling other processes "this room is at version N". A lost notice only costs a moment."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from channels.layers import BaseChannelLayer

logger = logging.getLogger(__name__)
GROUP = "versions"


class Relay:
    def __init__(self, layer: BaseChannelLayer, heard: Callable[[int, int], None]) -> None:
        self._layer = layer
        self._heard = heard
        self._unsent: dict[int, int] = {}
        self._has_news = asyncio.Event()

    def announce(self, room_id: int, version: int) -> None:
        self._unsent[room_id] = version
        self._has_news.set()

    async def speak(self) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            versions, self._unsent = list(self._unsent.items()), {}
            with suppress(Exception):  # `listen` reports an outage; the sweep covers for it.
                await self._layer.group_send(GROUP, {"type": GROUP, GROUP: versions})

    async def listen(self) -> None:
        while True:
            try:
                channel = await self._layer.new_channel()
                await self._layer.group_add(GROUP, channel)
                while message := await self._layer.receive(channel):
                    for room_id, version in message[GROUP]:
                        self._heard(room_id, version)
            except Exception as fault:
                logger.warning("Cannot listen to Redis: %s", type(fault).__name__)
                await asyncio.sleep(2)
