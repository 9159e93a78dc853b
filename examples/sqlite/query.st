"A query through SQLite, which needs Debian's libsqlite3-0.

    stc run examples/sqlite/query.st"

FFIOpaqueObject subclass: SQLiteObject [
    ffiLibrary [ ^'libsqlite3.so.0' ]
]

SQLiteObject subclass: Database [
    Database class >> open: path [
        | database |
        database := self new.
        ^database check: (database open: path)
    ]

    run: sql [ ^self run: sql with: #() ]

    run: sql with: values [
        "Answers the rows, each an Array. The values take the places of the question marks."
        | statement status |
        statement := Statement new.
        self check: (self prepare: sql into: statement).
        ^[values withIndexDo: [:value :index | self check: (statement bind: value at: index)].
          Array streamContents: [:rows |
            [(status := statement step) = 100 "SQLITE_ROW"] whileTrue: [rows nextPut: statement row].
            status = 101 "SQLITE_DONE" ifFalse: [self check: status]]]
            ensure: [statement finish]
    ]

    check: status [ status = 0 ifFalse: [self error: self lastError] ]

    open: path [ ^self ffiCall: #(int sqlite3_open(const char *path, Database **self)) ]
    close [ ^self ffiCall: #(int sqlite3_close(self)) ]
    lastError [ ^self ffiCall: #(const char *sqlite3_errmsg(self)) ]
    prepare: sql into: statement [
        ^self ffiCall: #(int sqlite3_prepare_v2(self, const char *sql, int -1, Statement **statement, NULL))
    ]
]

SQLiteObject subclass: Statement [
    bind: value at: index [
        value isInteger ifTrue: [^self ffiCall: #(int sqlite3_bind_int64(self, int index, int64_t value))].
        value isNumber ifTrue: [^self ffiCall: #(int sqlite3_bind_double(self, int index, double value))].
        ^self ffiCall: #(int sqlite3_bind_text(self, int index, const char *value, int -1, intptr_t -1 "SQLITE_TRANSIENT"))
    ]

    row [ ^(0 to: self columnCount - 1) asArray collect: [:column | self at: column] ]

    at: column [
        | type |
        type := self ffiCall: #(int sqlite3_column_type(self, int column)).
        type = 1 ifTrue: [^self ffiCall: #(int64_t sqlite3_column_int64(self, int column))].
        type = 2 ifTrue: [^self ffiCall: #(double sqlite3_column_double(self, int column))].
        ^self ffiCall: #(const char *sqlite3_column_text(self, int column))
    ]

    step [ ^self ffiCall: #(int sqlite3_step(self)) ]
    columnCount [ ^self ffiCall: #(int sqlite3_column_count(self)) ]
    finish [ ^self ffiCall: #(int sqlite3_finalize(self)) ]
]

| database |
database := Database open: ':memory:'.
database run: 'create table peak (name text, range text, metres integer)'.
#(('Mont Blanc' 'Alps' 4806) ('Großglockner' 'Alps' 3798) ('Aneto' 'Pyrenees' 3404) ('Ben Nevis' nil 1345))
    do: [:peak | database run: 'insert into peak values (?, ?, ?)' with: peak].
(database run: 'select name, range from peak where metres < ? order by metres' with: #(4000)) do: [:row | row printNl].
(database run: 'select range, count(*), avg(metres) from peak where range not null group by range') do: [:row | row printNl].
[database run: 'select * from valley'] on: Error do: [:error | error messageText displayNl].
database close
