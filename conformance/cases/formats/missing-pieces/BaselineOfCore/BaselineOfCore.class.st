Class {
	#name : #BaselineOfCore,
	#superclass : #BaselineOf
}
