"""What is seen behind the HUD, in each phase and between them."""
