Extension { #name : #Morph }

Morph >> gauge [
	^ owner
]
