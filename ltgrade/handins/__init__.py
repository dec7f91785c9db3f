"""What students sent: the record of a hand-in, the server's database, and whose each file is."""
