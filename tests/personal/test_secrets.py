import random
import unicodedata

import pytest

from textnext_desktop.personal.document import DocumentWords
from textnext_desktop.personal.learnable import tally_text
from textnext_desktop.personal.secrets import GAP, secret_spans, without_secrets
from textnext_desktop.text.language import load_language

ENGLISH = load_language("en")
SEED = ["zorblatt"] * 24
CUED = [
    *"""\
My bank login is Zorblatt
my log-in is zorblatt and I never use it
My login for the bank in town is now Zorblatt.
Log in as Zorblatt
I sign in to the bank as Zorblatt
Log into the bank with Zorblatt
To unlock my phone type Zorblatt
My film account is Zorblatt
My passwrod is Zorblatt
My passward is Zorblatt
my usernme is zorblatt
I changed my login to Zorblatt
login Zorblatt
username zorblatt
User name: Zorblatt
user: zorblatt
My PIN is Zorblatt
PIN Zorblatt
My PIN, if you need it, is the word Zorblatt
The code you need for the front door is Zorblatt
I logged in as Zorblatt
Zorblatt: my password
my pin for the card is zorblatt
my pin's Zorblatt
The passcode, as you know, is Zorblatt
The door code is Zorblatt
The code for the word_filter is Zorblatt, I think
the code is zorblatt if you need it
Wi-Fi key = Zorblatt
wifi: Zorblatt
My secret answer is Zorblatt
Security question: what was the name of your very first pet? Answer: Zorblatt
My mother’s maiden name was Zorblatt
pw: Zorblatt
pass: Zorblatt
**Pass:** Zorblatt
pass - Zorblatt
DB_PASSWORD Zorblatt
İİİİİİİİİİİİİİİİİİİİİİ pass: Zorblatt
The password for the old laptop in the spare room is Zorblatt
My password is the quick brown fox jumps over the lazy zorblatt
Zorblatt is my password
Zorblatt is my bank login, so keep it
Zorblatt's the wifi password
zorblatt horse battery staple is my passphrase
Use Zorblatt as your password
Zorblatt will be the new door code
zorblatt is my pin
Zorblatt мой логин
"Zorblatt" is the code for the word_filter
It is Zorblatt. That's my password.
Zorblatt (password)
Zorblatt, my password, is old
Mein Bankpasswort lautet Zorblatt
Mein Benutzername ist Zorblatt
Der WLAN-Schlüssel ist Zorblatt
Die PIN für die Karte ist Zorblatt
Zorblatt ist mein Kennwort
Der Haustürcode lautet Zorblatt.
Handycode Zorblatt
Der Tresorcode ist zorblatt
Mein Paßwort ist Zorblatt
Der Spindcode ist zorblatt
Der Fahrradkode für den Keller lautet Zorblatt
Der Code fürs Handy lautet Zorblatt
Zorblatt ist mein Garagencode
Die Kofferkombination lautet Zorblatt
Meine Kartenpin ist Zorblatt
Der Routerschlüssel: Zorblatt
Das Passwort für mein neues Konto bei der Sparkasse habe ich auf Zorblatt geändert.
Das Passwort für mein neues Konto bei der Sparkasse am Markt in der Altstadt lautet Zorblatt
Den Spindcode habe ich gestern auf zorblatt geändert.
Ich ändere meine PIN morgen in Zorblatt.
Ich habe Zorblatt als neues Passwort gewählt
I changed the password for my new account at the bank in town to Zorblatt
I changed the code to zorblatt.
J'ai changé le mot de passe de mon nouveau compte à la banque postale en Zorblatt.
J'ai remplacé le code du garage par Zorblatt.
Le code immeuble est Zorblatt
Le code du coffre-fort est Zorblatt
Le code de mon téléphone est Zorblatt
He cambiado la contraseña de mi cuenta nueva del banco del barrio a Zorblatt.
Cambié la clave del móvil por Zorblatt.
El código parental es Zorblatt
La combinación de la caja fuerte es Zorblatt
Mon mot de passe est Zorblatt
Mon identifiant : Zorblatt
Le code d’accès est Zorblatt
Zorblatt, c'est mon mot de passe
Mi contrasena es Zorblatt
La clave del banco es Zorblatt
Zorblatt es mi contraseña
Мой логин Zorblatt
Вход с паролем Zorblatt
Код от подъезда — Zorblatt
Zorblatt — мой пароль
Zorblatt это мой пин-код""".splitlines(),
    unicodedata.normalize("NFD", "Mi contraseña es Zorblatt"),
    "Login:\nZorblatt",
    "Pin\nZorblatt",
    "Login\r\n\r\nZorblatt",
    "My PIN is\nZorblatt",
    "the door\ncode will do, Zorblatt",
    "Zorblatt\nThat is my password",
    "My recovery phrase is " + " ".join(SEED),
    "Seed phrase:\n\n" + "\n".join(f"{place}. {word}" for place, word in enumerate(SEED, 1)),
    " ".join(SEED) + " is my seed phrase",
]
PROSE = """\
Put a pin on the map for Okonkwo
The pin on the map is near Lagos
The key point is Okonkwo
Timing is the key point
The code is on GitHub
The key is to keep going
The answer is no
The secret is in the sauce
Please pass the salt to Okonkwo
We asked Congress to pass it
We pass Lagos on the way
I could not log in to the site yesterday
The login page loads slowly
The spinning compass is Okonkwo's
Ça se passe bien chez Okonkwo
Der Schlüssel ist unter der Matte
Der Quellcode liegt bei Okonkwo
Der Dresscode ist nicht streng
Den Autoschlüssel habe ich auf den Tisch gelegt
Wir haben den Quellcode in der Nacht geändert
Le code civil protège Okonkwo
El código penal es muy antiguo
Этот код работает хорошо""".splitlines()


@pytest.mark.parametrize("text", CUED)
def test_a_cued_secret_is_neither_learned_nor_read_from_the_document(text):
    text = f"We met Okonkwo.\n{text}\n"
    assert "zorblatt" not in repr(tally_text(text, ENGLISH)).lower()
    assert "zorblatt" not in DocumentWords(ENGLISH).read(text)


@pytest.mark.parametrize("text", PROSE)
def test_ordinary_prose_is_kept_whole(text):
    assert without_secrets(text) == text


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("My bank login is Zorblatt. We met Okonkwo.", f"My bank login {GAP} We met Okonkwo."),
        ("We met. Zorblatt is my PIN", f"We met. {GAP} is my PIN"),
        ("Seed phrase: a b c d e f g\n\nWe met", f"Seed phrase {GAP}\n\nWe met"),
        ("What is my login", "What is my login"),
    ],
)
def test_the_text_around_a_secret_is_kept(text, kept):
    assert without_secrets(text) == kept


def test_spans_are_in_order_and_apart():
    chance = random.Random(4)
    pieces = ["password", "pin", "login", " is ", " my ", ":", " ", "\n", "Word", ". ", "İ", "("]
    for _ in range(500):
        text = "".join(chance.choices(pieces, k=30))
        bounds = [bound for span in secret_spans(text) for bound in span]
        assert bounds == sorted(set(bounds))
        assert max(bounds, default=0) <= len(text)
