"""Sessions, their recordings, and the video files behind them."""
