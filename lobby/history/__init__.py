"""Looking back: scorecards, replays, reviews, statistics and exports."""
