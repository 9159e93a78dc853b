"URLs come apart as RFC 3986 says, and print as they were read."
| url type |
url := 'HTTPS://ann:p%40ss@Example.org:8443/a%20b/c+d/?x=1&flag&x=2+3#top' asUrl.
{url scheme. url username. url password. url host. url port. url path. url fragment} printNl.
{url queryAt: #x. url queryAt: 'flag'} printNl.
#('http://example.org/a/b?q=%C3%A9' 'mailto:ann@example.org' 'file:///tmp/x' 'http://[::1]:80/') do: [:each |
    (each asUrl printString = each) printNl].
('http://example.org/docs/' asUrl / 'a b') printNl.
(['http://example.org:port/' asUrl] on: Error do: [:e | e messageText]) printNl.

type := 'Text/Plain; Charset=utf-8' asZnMimeType.
{type printString. type charSet. type = ZnMimeType textPlain. type matches: ZnMimeType any} printNl.

"Links, from section 5.4 of the RFC."
#('g' './g/' '/g' '//g' '?y' '#s' '' '.' '..' '../g' '../../../g' 'g/../h' 'g?y#s') do: [:each |
    ('http://a/b/c/d?q' asUrl withRelativeReference: each) printNl].
url := 'http://a:81/b/c.txt' asUrl ? (#x -> 1) & (#x -> 2).
{url authority. url directory. url file. url pathQueryFragmentPrintString. '/tmp/a b' asFileReference asUrl} printNl.
'file:///tmp/a%20b' asUrl asFileReference fullName printNl.

"Each part escapes only what it must."
'http://a/b+c@d=%2F?e=f,/%26%2B#$1' asUrl printNl.

"A quoted parameter may hold anything, and U+FEFF in a URL is no byte order mark."
type := 'multipart/mixed; boundary="a; \"b"; charset="utf-8"' asZnMimeType.
{type parameterAt: 'boundary' ifAbsent: [nil]. type charSet. type printString. '%EF%BB%BFa' urlDecoded size} printNl.
{JSON fromString: '1e0002'. Color fromHexString: '#f00'. ('a' asText makeAllColor: Color red; makeAllColor: Color blue; attributesAt: 1) size} printNl.

"A subscriber that fails does not keep an announcement from the next."
[Announcer new when: #event do: [1 / 0]; when: #event do: ['delivered' displayNl]; announce: #event] on: ZeroDivide do: [:e | e return].

"Text crosses between programs whole, also if it is empty or starts with U+FEFF."
({''. String with: (Character value: 16rFEFF)} collect: [:each | (RemoteInput on: (RemoteOutput new text: each) contents) text = each]) printNl.

"JSON may nest 200 deep, whether or not the innermost level is empty."
(#(200 201) collect: [:depth |
    [(JSON fromString: ('[' repeat: depth) , (']' repeat: depth)) size] on: JSONError do: [:error | #refused]]) printNl.

"Empty segments are kept, and a path need not start with a slash."
#('http://a//b//' 'http://a/b/%2F/' 'urn:isbn:0451450523' 'tel:+1-555' 'data:text/plain,a' '/a/b:c') do: [:each |
    {each asUrl printString = each. each asUrl scheme. each asUrl pathSegments asArray} printNl].
{ZnUrl fromString: 'a.org/b' defaultScheme: #https. '/b' asUrl inContextOf: 'http://a:81' asUrl. 'git://a' asUrl portOrDefault} printNl.
