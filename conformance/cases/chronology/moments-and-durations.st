"Moments at an offset from UTC, times of day, lengths of time and the clocks."
| moment |
moment := DateAndTime year: 2012 month: 2 day: 14 hour: 0 minute: 40 second: 18 offset: 1 hour.
moment printNl.
(moment asUTC) printNl.
(moment translateTo: -210 minutes) printNl.
(moment + 16 days + 250 milliSeconds) printNl.
{moment = moment asUTC. moment hash = moment asUTC hash. moment < (moment + 1 nanoSecond). moment asUnixTime} printNl.
(#('2012-02-14T00:40:18+01:00' '2012-02-13 23:40:18Z' '2012-02-13T20:10:18-0330')
    allSatisfy: [:each | each asDateAndTime = moment]) printNl.
(moment - DateAndTime unixEpoch) printNl.
((DateAndTime fromUnixTime: -1) asUTC) printNl.
"The environment puts this program five and a half hours east."
('2012-02-14' asDateAndTime) printNl.
(moment asTime) printNl.
('2:30 pm' asTime) printNl.
(((Time hour: 23 minute: 59 second: 59) addSeconds: 2) print24) printNl.
([Time hour: 10 minute: 60] on: TimeError do: [:error | #refused]) printNl.
(90 minutes - 1 day) printNl.
(1.5 seconds * 3) printNl.
{1 hour / 20 minutes. 2 * 1 day = 48 hours. '1:02:03:04' asDuration asSeconds.
    1500 milliSeconds asMilliSeconds} printNl.
(3661 seconds humanReadablePrintString) printNl.
((Time millisecondsToRun: [(Delay forMilliseconds: 5) wait]) >= 5) printNl.
{[] timeToRun positive. DateAndTime now year >= 2024. (Time totalSeconds - DateAndTime now asSeconds) abs < 60} printNl.

"Anything that converts to a moment can be subtracted, and extensions see the day and second of UTC."
Object subclass: Millennium [ asDateAndTime [ ^'2000-01-01T00:00:00Z' asDateAndTime ] ]
DateAndTime extend [ dayAndSecond [ ^{julianDayNumber. seconds} ] ]
('2000-01-02T01:00:00+02:00' asDateAndTime in: [:moment | {moment - Millennium new. moment dayAndSecond}]) printNl.
(DateAndTime new setJdn: 2451545 seconds: 60 nano: 0 offset: 1 hour) printNl.
Stopwatch new in: [:watch |
    watch activate. 1 milliSecond wait. watch suspend.
    {watch duration >= 1 milliSecond. watch duration = watch duration. watch reset; duration} printNl].
'2020-01-01T01:30:00+02:00' asDateAndTime withoutOffset printNl.
