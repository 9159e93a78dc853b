Object subclass: Plugin [ answer [ ^42 ] ]
SmallInteger extend [ plugged [ ^self ] ]
