Object subclass: Account [ | balance owner | ]
