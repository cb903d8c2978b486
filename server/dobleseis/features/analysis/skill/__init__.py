"""How well each person chose in each pairs match, apart from their luck."""
