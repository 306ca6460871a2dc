"""The names of the languages that can be detected but are not shipped."""

_PAIRS = """
af:Afrikaans am:Amharic az:Azerbaijani be:Belarusian bs:Bosnian
ceb:Cebuano co:Corsican cy:Welsh fil:Filipino fy:Frisian gd:Gaelic gu:Gujarati
ha:Hausa haw:Hawaiian hmn:Hmong ht:Haitian ig:Igbo is:Icelandic jv:Javanese
ka:Georgian kk:Kazakh km:Khmer kn:Kannada ku:Kurdish ky:Kyrgyz la:Latin lb:Luxembourgish lo:Lao
mg:Malagasy mi:Maori mk:Macedonian ml:Malayalam mn:Mongolian mr:Marathi ms:Malay
mt:Maltese my:Burmese ny:Chichewa pa:Punjabi ps:Pashto sd:Sindhi si:Sinhala
sm:Samoan sn:Shona so:Somali sq:Albanian su:Sundanese sw:Swahili te:Telugu tg:Tajik
ur:Urdu uz:Uzbek xh:Xhosa yo:Yoruba zu:Zulu
"""
NAMES = dict(pair.split(":") for pair in _PAIRS.split())
