SharedPool subclass: TextConstants [
    <comment: 'I am the characters of the pool that Pharo and Squeak offer to classes that deal with text.'>
    <category: 'StyledText'>

    BS := Character backspace.
    CR := Character cr.
    ESC := Character escape.
    Space := Character space.
    Tab := Character tab.
]
