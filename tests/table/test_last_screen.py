"""What the last screen of a game fetches, from a real server."""

from tests.sockets import Party, words


def test_the_nights_standings_come_with_the_highlights_from_the_second_game_on(rigged):
    with Party(rigged, "Ann", "Bob") as party:
        fetched = []
        for _ in range(2):
            party.deal("talluum", hands=1)
            party.play()
            fetched.append(words(party.tv.visit(f"/room/{party.key}/highlights/")[1]))
        assert ["Tonight" in text for text in fetched] == [False, True]
