SharedPool subclass: ChronologyConstants [
    <comment: 'I am the pool of constants that Pharo and Squeak offer to classes that deal with time.'>
    <category: 'Chronology'>

    NanosInMicroSecond := 1000.
    NanosInMillisecond := 1000000.
    NanosInSecond := 1000000000.
    MicrosecondsInDay := 86400000000.
    SecondsInMinute := 60.
    SecondsInHour := 3600.
    SecondsInDay := 86400.
    MinutesInHour := 60.
    HoursInDay := 24.
    DaysInMonth := (1 to: 12) collect: [:month | Date daysInMonth: month forYear: 1901].
    DayNames := GregorianCalendar dayNames.
    MonthNames := GregorianCalendar monthNames.
    Epoch := DateAndTime epoch julianDayNumber.
    SqueakEpoch := Epoch.
]
