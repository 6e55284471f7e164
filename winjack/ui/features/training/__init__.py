"""The Train menu: the coach, statistics, practice and the counting trainer."""
