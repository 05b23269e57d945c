"""What Check says about the problem itself: which one the code is for, what it asks, and what comes next."""
