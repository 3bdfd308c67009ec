"""The two ways to show a page and take an answer: a full screen, or plain lines."""
