A: printers
B: [refund please]
C: {description: music, examples: [violin bow]}
No:
