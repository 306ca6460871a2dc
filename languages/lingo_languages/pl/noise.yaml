# Phrases for the cleaners; docs/cleaning.md says where each kind is sought.
reply_marks: [odp, pd]
subject_tags: [zewnętrzny, zewnętrzna]
ticket_words: [zgłoszenie, zgłoszenie nr, sprawa, sprawa nr]
quote_banners: [
  wiadomość oryginalna, oryginalna wiadomość, wiadomość przekazana, wiadomość przekazana dalej,
  przekazana wiadomość,
]
forward_words: [przekazana]
sender_headers: [od]
subject_headers: [temat]
mail_headers: [od, do, dw, wysłano, wysłane, data, temat]
attribution_leads: [w dniu, dnia]
wrote: [pisze, napisał, napisała, napisał(a)]
device_lines: [wysłane z, wysłano z]
greetings: [
  dzień dobry, dzien dobry, dobry wieczór, witam, witam serdecznie, witaj, witajcie, cześć, czesc,
  hej, szanowny, szanowna, szanowni, drogi, droga, drodzy,
]
addressees: [państwo, panstwo, państwa, panie, pani, panowie, zespole, wszystkim, wszystkich, ponownie]
courtesies: [
  proszę o pomoc, prosze o pomoc, bardzo proszę o pomoc, proszę o odpowiedź, proszę o kontakt,
  proszę o informację, proszę o pilną odpowiedź, dziękuję za odpowiedź, czekam na odpowiedź,
]
closings: [
  pozdrawiam, pozdrawiamy, pozdrawiam serdecznie, serdecznie pozdrawiam, pozdrowienia, pozdr,
  serdeczne pozdrowienia, z pozdrowieniami, z poważaniem, z powazaniem, z wyrazami szacunku,
  łączę wyrazy szacunku, dziękuję, dziekuje, dzięki, dziękuję bardzo, bardzo dziękuję,
  z góry dziękuję, z gory dziekuje, z góry dzięki, dziękuję za pomoc, z góry dziękuję za pomoc,
  miłego dnia,
]
headings: [
  opis, opis problemu, opis błędu, szczegóły, kroki, kroki do odtworzenia, kroki reprodukcji,
  oczekiwany wynik, oczekiwany rezultat, rzeczywisty wynik, rzeczywisty rezultat, aktualny wynik,
  aktualny rezultat, środowisko, temat, treść, uwagi, pytanie, odpowiedź, zalety, wady,
  streszczenie, wstęp, wprowadzenie, cel, cel pracy, cel badania, materiał, materiały, metoda,
  metody, wyniki, wnioski, podsumowanie, słowa kluczowe,
]
template_leads: [dziękujemy za zgłoszenie]
notices: [wszelkie prawa zastrzeżone, wszystkie prawa zastrzeżone, brak streszczenia, brak abstraktu]
intervals: [przedział ufności]
months: [
  stycznia, lutego, marca, kwietnia, maja, czerwca, lipca, sierpnia, września, października,
  listopada, grudnia, sty, lut, mar, kwi, maj, cze, lip, sie, wrz, paź, lis, gru,
]
weekdays: [
  poniedziałek, wtorek, środa, środę, czwartek, piątek, sobota, sobotę, niedziela, niedzielę,
  pon, wt, śr, czw, pt, sob, niedz,
]
day_parts: [rano, po południu, wieczorem]
date_leads: [dnia, dniu, od, do, w, we]
non_answers: [
  nie, nic, brak, brak uwag, bez uwag, nie mam uwag, brak zdania, nie mam zdania, brak odpowiedzi,
  brak komentarza, bez komentarza, nie wiem, trudno powiedzieć, nie dotyczy, nd, n/d,
  nic do dodania, nie mam nic do dodania, jak wyżej, jw, j.w,
  # Subjects that fit any mail
  pytanie, zapytanie, prośba, pomoc, pilne, brak tematu, bez tematu,
]
non_answer_padding: [więcej, na razie, raczej, dziękuję]
# The first word of each is the label.
praise: [
  Pochwała, super, ekstra, extra, dobry, dobra, dobre, dobrze, świetny, świetna, świetne, świetnie,
  swietna, fajny, fajna, fajne, fajnie, wspaniały, wspaniała, wspaniale, doskonały, doskonała,
  doskonale, najlepszy, najlepsza, genialny, genialna, rewelacja, rewelacyjny, rewelacyjna, spoko,
  brawo, polecam, uwielbiam,
]
scorn: [
  Krytyka, zły, zła, źle, słaby, słaba, słabe, słabo, kiepski, kiepska, kiepsko, fatalny, fatalna,
  fatalnie, okropny, okropna, beznadziejny, beznadziejna, beznadzieja, najgorszy, najgorsza,
  tragedia, porażka, dno, nie polecam, odradzam,
]
verdict_padding: [
  to, ta, ten, jest, i, bardzo, naprawdę, mega, po prostu, wszystko, gorąco, serdecznie,
  robota, dziękuję, ok,
]
verdict_objects: [aplikacja, apka, produkt]
