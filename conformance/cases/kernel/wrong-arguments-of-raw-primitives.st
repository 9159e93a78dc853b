"Each right send answers, and each that differs from it in one argument is an Error."
Object subclass: Reading [
    | value |
    value [ ^value ]
    value: aFloat [ value := aFloat ]
]

| errorsIn memory at callback semaphore state bytes reading file |
errorsIn := [:blocks | ((blocks collect: [:each | [each value. $-] on: Error do: [:error | $E]]) as: String) displayNl].

memory := ExternalAddress gcallocate: 16.
at := memory asInteger.
errorsIn value: {[memory loadIntegerAt: at size: 2 signed: true]. [memory storeIntegerAt: at size: 8 value: 0].
    [memory loadFloatAt: at size: 4]. [memory storeFloatAt: at size: 8 value: 0.0]. [memory loadStringAt: at]}.
{nil. 'text'. 4096.0. 0. 4095. -4096. 1 << 64} do: [:wrong |
    errorsIn value: {[memory loadIntegerAt: wrong size: 2 signed: true]. [memory storeIntegerAt: wrong size: 8 value: 0].
        [memory loadFloatAt: wrong size: 4]. [memory storeFloatAt: wrong size: 8 value: 0.0]. [memory loadStringAt: wrong]}].
{nil. 0. 3. 16. -8} do: [:wrong |
    errorsIn value: {[memory loadIntegerAt: at size: wrong signed: true]. [memory storeIntegerAt: at size: wrong value: 0].
        [memory loadFloatAt: at size: wrong]. [memory storeFloatAt: at size: wrong value: 0.0]}].
errorsIn value: {[memory loadIntegerAt: at size: 1 signed: nil]. [memory storeIntegerAt: at size: 1 value: 0.0].
    [memory loadFloatAt: at size: 2]. [memory storeFloatAt: at size: 8 value: 0]. [ExternalAddress basicNew byteAt: 1].
    [memory byteAt: at negated]. [memory byteAt: 1 << 64]}.

'-- callbacks' displayNl.
callback := FFIThunk signature: (FFISignature from: #(int (int))) block: [:n | n].
errorsIn value: {[callback codeOf: 0]. [callback codeOf: 1]. [callback codeOf: -1]. [callback codeOf: nil].
    [callback freeNumber: 100000]. [FFIThunk basicNew freeNumber: 0]. [callback rawArgumentAt: 1]}.
errorsIn value: (#(#[0 4] #[] #[4 0] #[3] #[16r22] 'text') collect: [:forms | [callback newNumberFor: forms]]).
errorsIn value: {[callback free]. [callback free]. [callback code]}.

'-- timed waits' displayNl.
semaphore := Semaphore new.
state := ByteArray new: 8.
errorsIn value: {[semaphore waitIn: state milliseconds: 1]. [semaphore waitIn: #[0] copy milliseconds: 1.0].
    [semaphore waitIn: nil milliseconds: 1.0]. [semaphore waitMilliseconds: nil]}.
({-1.0. Float nan. Float negativeInfinity. 0.001} collect: [:time | semaphore waitMilliseconds: time]) printNl.
({1.0e300. Float infinity. 1 << 100} collect: [:time |
    [(Delay forMilliseconds: 5) wait. semaphore signal] fork.
    semaphore waitMilliseconds: time]) printNl.

'-- ending' displayNl.
file := (FileSystem memory / 'file') writeStream.
errorsIn value: {[Smalltalk exit: nil]. [Smalltalk exit: 1 << 64]. [Smalltalk exit: 0.0]. [Runtime abandonCallFromC]}.
file closed printNl.

'-- the bits that a raw field has for nil' displayNl.
bytes := #[6 0 0 0 0 16r7C 16rF5 16r7F] copy.
reading := (1 to: 3) collect: [:each | Reading new value: (bytes doubleAt: 1)].
(reading collect: [:each | each value notNil and: [each value isNaN]]) printNl
