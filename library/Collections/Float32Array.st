FloatArray subclass: Float32Array [
    <comment: 'I am FloatArray under the name that newer code uses.'>
    <category: 'Collections-Sequenceable'>
]
