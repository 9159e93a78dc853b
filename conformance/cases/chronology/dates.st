"Days, weeks, months and years of the Gregorian calendar."
| date |
date := Date year: 2024 month: 2 day: 29.
date printNl.
{date weekday. date dayOfYear. date daysInMonth. date monthName. date julianDayNumber. date isLeapYear} printNl.
{date yyyymmdd. date mmddyyyy. date printFormat: #(1 2 3 $- 2 2)} printNl.
(date addDays: 307) printNl.
(date + 1) printNl.
(date previous: #Thursday) printNl.
((Week year: 2025 week: 1) start asDate) printNl.
(date addMonths: 12) printNl.
(date previous: #Monday) printNl.
(date subtractDate: (Date year: 2000 month: 1 day: 1)) printNl.
(date - (Date year: 2024 month: 2 day: 27)) printNl.
(#('2024-02-29' '29 February 2024' 'Feb 29, 2024' '2/29/24' '29FEB24' '29.2.2024')
    allSatisfy: [:each | each asDate = date]) printNl.
((Date readFrom: '29022024' pattern: 'ddmmyyyy') = date) printNl.
(date month next) printNl.
(date month previous dates size) printNl.
(date asYear months last) printNl.
(date week start asDate) printNl.
{date < date next. date asYear includes: date. date hash = date next previous hash} printNl.
(#(1900 2000 2023 2024) collect: [:year | Year isLeapYear: year]) printNl.
((2415000 to: 2500000 by: 997)
    allSatisfy: [:number | (Date julianDayNumber: number) yyyymmdd asDate julianDayNumber = number]) printNl.
(#('2023-02-29' '2023-13-01' 'soon' '') collect: [:each | [each asDate] on: DateError do: [:error | nil]]) printNl.
(#('6 March 1996' '6 pm ' '18:00Z') collect: [:each | [each asTime hour] on: DateError do: [:error | nil]]) printNl
