"UTF-8, in bulk and through streams."
| text bytes input |
text := 'aé€😀'.
(text utf8Encoded hex) printNl.
(text utf8Encoded utf8Decoded) printNl.
bytes := ByteArray streamContents: [:out | (ZnCharacterWriteStream on: out) nextPutAll: text; crlf; print: 42].
input := ZnCharacterReadStream on: (#[239 187 191] , bytes) readStream.
({input next. input peek. input position. input nextLine. input upToEnd. input atEnd. input next}) printNl.
(#(#[128] #[195] #[195 40] #[192 128] #[237 160 128] #[244 144 128 128]) collect: [:each | [each utf8Decoded] on: Error do: [:e | e class name]]) printNl.
([(String value: 16rD800) utf8Encoded] on: Error do: [:e | e messageText]) printNl.

"Other encodings."
(#('UTF-16' 'utf-16le' 'utf32') collect: [:name | ('é😀' encodeWith: name) hex]) printNl.
({#[255 254 233 0 61 216 0 222] decodeWith: #utf16. #[255 254 0 0 233 0 0 0] decodeWith: #utf32}) printNl.
(#('ISO-8859-1' 'latin9' 'windows-1251' 'koi8-r') collect: [:name | #[164 233] decodeWith: name]) printNl.
('€é' encodeWith: 'cp1252') printNl.
({['é' encodeWith: 'ascii']. [#[129] decodeWith: 'cp1252']. ['a' encodeWith: 'morse']} collect: [:each | each on: ZnCharacterEncodingError do: [:e | e messageText]]) printNl.

"Base64, with the examples of RFC 4648."
((0 to: 6) collect: [:size | ('foobar' first: size) asByteArray base64Encoded]) printNl.
(#('Zg==' 'Zm8' 'Zm9v YmFy') collect: [:each | each base64Decoded asString]) printNl.
(ZnBase64Encoder new beForURLEncoding; encode: #[251 255]) printNl.
(#('Z' 'Z*==') collect: [:each | [each base64Decoded] on: Error do: [:e | e messageText]]) printNl.

"Percent-encoding."
({'a b/é~' urlEncoded. 'a%20b+%c3%A9' urlDecoded}) printNl.
(['%4' urlDecoded] on: Error do: [:e | e messageText]) printNl.

"The standard check values of two CRCs."
({CRC crc16FromCollection: '123456789'. CRC crc32FromCollection: '123456789'} collect: [:each | each printStringHex]) printNl.

"The digests of RFC 1321 and FIPS 180-4, of no block, one, and a message whose padding needs another."
{MD5. SHA1. SHA256} do: [:function |
    {''. 'abc'. String new: 56 withAll: $a} do: [:each | (function hashMessage: each) hex displayNl]].
((ByteArray new: 8) doubleAt: 1 put: 1.5 bigEndian: true; yourself) hex printNl.
(#[0 0 192 63] floatAt: 1 bigEndian: false) printNl.
((ZnCharacterReadStream on: 'é--->b' utf8Encoded readStream) in: [:each | {each upToAll: '-->'. each upToAll: 'bb'}]) printNl.

"A message of several pieces."
(MD5 hashMessage: (String new: 16400 withAll: $a)) hex displayNl.

"Cases 2 and 6 of RFC 4231."
((HMAC on: SHA256) key: 'Jefe'; digestMessage: 'what do ya want for nothing?') hex displayNl.
(SHA256 new hmac
    key: (ByteArray new: 131 withAll: 16rAA);
    digestMessage: 'Test Using Larger Than Block-Size Key - Hash Key First') hex displayNl
