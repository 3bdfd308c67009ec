"""What each page shows, both drawn and in words. A page changes nothing and reads no input."""
