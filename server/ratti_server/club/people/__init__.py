"""Policy about people: accounts, names, ratings, news, progress and what each visitor is doing."""
