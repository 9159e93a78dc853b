"Till is initialised before Basket, which uses it. Catalogue and Offer use each other, so they keep their order."
Basket default displayNl.
Catalogue default printNl.
