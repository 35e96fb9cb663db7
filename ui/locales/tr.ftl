# Language: Türkçe
# Model-translated from en.ftl.

title = Kare Kapmaca

you = Sen
computer = Bilgisayar
coach = Koç
player-lettered = Oyuncu { $letter }
player-count = { $count } oyuncu
other-player = diğer oyuncu
guest = Misafir
me = Ben
name = Ad
face = Yüz
colour = Renk
face-name = { $face ->
    [bear] Ayıcık
    [rabbit] Tavşan
    [fox] Tilki
    [owl] Baykuş
    [frog] Kurbağa
    [dog] Kuçu
    [mouse] Fare
    [pig] Domuzcuk
    [lion] Aslan
    [chick] Civciv
    [robot] Robot
   *[cat] Kedi
}
colour-name = { $colour ->
    [amber] Kehribar
    [green] Yeşil
    [pink] Pembe
    [violet] Mor
    [cyan] Turkuaz
    [lime] Fıstık yeşili
    [slate] Gri
   *[blue] Mavi
}
who-is-playing = Kim oynuyor?
who-so-far = Şimdiye dek kim oynadı?
switch = Değiştir
switch-from = { $name }: başka birine geç
add-person = Kişi ekle
edit-person = Adı ve yüzü değiştir: { $name }
name-and-face = Ad ve yüz
people-note = Herkesin puanı, dersleri ve bulmacaları ayrıdır.
remove-person = Kaldır
removed-people = Kaldırılan kişiler
removed-note = Hiçbir şeyleri kaybolmadı. Geri getirmek istediğini seç.
done = Tamam

turn = { $who ->
    [you] Sıra sende
   *[other] Sıra: { $name }
}
go-again = { $who ->
    [you] Kare senin! Yine çiz
   *[other] { $name } yine çiziyor
}
thinking = { $name } düşünüyor…
wins = { $who ->
    [you] { $score } kazandın!
   *[other] Kazanan: { $name }, { $score }.
}
tie = Berabere: { $score }.
with-help = { $result } Yardımla.
list-separator = {", "}
shared-first = { $names } ve { $last } ortak birinci: { $score }.
lines-left = { $left }/{ $all } çizgi kaldı
wins-here = Burada { $wins } galibiyet
wins-but-not-this = { $wins }, { $standing ->
    [weakened] bu hariç: bilgisayar takıldı
   *[helped] bu hariç: yardım aldın
}
practice = Antrenman oyunu
tally-against-computer = Şimdiye dek: { $won }–{ $lost }{ $tied ->
    [0] {""}
   *[other] , { $tied } berabere
}
tally-at-table = Şimdiye dek: { $wins }{ $tied ->
    [0] {""}
   *[other] , { $tied } berabere
}
play-again = Yine oyna
bring-back = Son oyunu geri getir
take-the-rest = Kalanların hepsini al
first-turn = İki noktanın arasına dokun
skill-question = Ya da seviyeni söyle
skill-name = { $skill ->
    [new] Yeniyim
    [good] İyiyim
   *[played] Oynamıştım
}
home = Oyundan çık. Oyunun saklanır
this-game = Bu oyun
next-opponent = Sıradaki: { $name }
next-opponent-on = { $name } ile { $size }
welcome-note = Bir dakikada öğren
help-costs-win = Seve seve! Yalnız bil ki Geri al, İpucu ya da Zincirler kullanırsan galibiyetin sayılmaz.
not-now = Şimdi değil
undo-anyway = Yine de geri al
hint-anyway = İpucunu göster
chains-anyway = Yine de göster
computer-failed = Bilgisayar takıldı. Pek düşünmeden devam edebilir ama o zaman galibiyet sayılmaz.
play-on = Devam et
earned-win = { $wins ->
    [1] { $level } karşısında ilk galibiyetin ({ $size })
   *[other] { $level } karşısında { $wins }. galibiyetin ({ $size })
}
earned-nothing = { $standing ->
    [weakened] Bilgisayar takıldığı için sayılmaz
    [unplayed] Herkese sıra gelmediği için sayılmaz
    [practice] Antrenman olduğu için sayılmaz
   *[helped] Yardım aldığın için sayılmaz
}
earned-tie = Bir kare daha alsan kazanırdın
earned-repeat = Bu oyun daha önce bittiği için sayılmaz
earned-loss = İnceleme, bir dahaki sefere ne deneyeceğini gösterir
earned-at-table = Hepiniz güzel oynadınız
next-step = Sıradaki: { $step }
next-swap = Diğeri başlasın
next-empty-board = Boş tahta
undo = Geri al
restart = Baştan
hint = İpucu
chains = Zincirler
review = İnceleme
learn = Öğren
back = Geri
close = Kapat
dismiss = Gizle

board = Tahta
line-name = { $direction ->
    [horizontal] { $name }, yatay çizgi, satır { $row }, sütun { $column }
   *[vertical] { $name }, dikey çizgi, satır { $row }, sütun { $column }
}
line-safe = { $line }, güvenli
line-giving = { $line }, rakibe kare verir
describe = Konumu anlat
describe-score = Skor: { $scores }.
describe-lines = Kalan çizgi: { $left }. Güvenli çizgi: { $safe }.
describe-offer = Şimdi alınabilecek kare: { $boxes }. İlk çizgi: { $line }.
describe-chain = { $line } çizgisinde { $boxes } kare
describe-chains = Zincirler: { $list }.
describe-loops = Halkalar: { $list }.
line-closing = { $boxes ->
    [one] { $line }, bir kare kapatır
   *[other] { $line }, iki kare kapatır
}
line-drawn = { $who ->
    [you] { $line }, sen çizdin
   *[other] { $line }, { $name } çizdi
}
line-preset = { $line }, oyundan önce çizilmiş
line-valued = { $line }, oyun sonundaki fark { $margin }
box-open = Kare, satır { $row }, sütun { $column }, { $sides } kenarı çizili
box-owned = Kare, satır { $row }, sütun { $column }, { $who ->
    [you] senin
   *[other] sahibi { $name }
}
box-place = satır { $row }, sütun { $column }
green-boxes = Yeşil kareler: { $list }
chain-name = { $boxes } karelik { $kind ->
    [loop] halka
   *[chain] zincir
}, başlangıcı satır { $row }, sütun { $column }
drew = { $who ->
    [you] Sen çizdin
   *[other] { $name } çizdi
}: { $line }{ $boxes ->
    [0] {"."}
    [one] , bir kare kapandı.
   *[other] , iki kare kapandı.
}

play = Oyna
place-play = Oyna
new-game = Yeni oyun
change = Değiştir
your-even-match = Sana denk rakip
play-together = Birlikte oyna
on-this-device = Bu cihazda
invite-a-friend = Arkadaşını çağır
no-unfinished-games = Yarım bıraktığın oyunlar seni burada bekler.
your-move = Sıra sende
move-of = Sıra: { $name }
who-plays = Burada kim oynuyor?
goes-first = İlk başlar
player-kind = { $kind ->
    [computer] Bilgisayar
   *[person] Bu cihazda oynar
}
swap = Değiş
add-player = Ekle
remove-player = Bu oyuncuyu çıkar
other-board = Diğer
head-start = Avans
no-head-start = Yok
head-start-boxes = { $boxes } kareyle başlar
head-start-of = { $who ->
    [you] { $boxes } kareyle başlıyorsun
   *[other] { $name }, { $boxes } kareyle başlıyor
}
fewer-boxes = Bir kare azalt
more-boxes = Bir kare artır
should-be-even = Böylece güçler denk olur
make-it-even = Denkleştir: { $name } +{ $boxes }
more-choices = Saat ve hazır çizgiler
starting-lines = Hazır çizgiler
is-rated = Bu oyun puanını etkiler.
level-of-five = Seviye { $number }
computers-alike = Üç ya da dört oyuncu varken bütün bilgisayarlar aynı seviyede oynar; en yüksek seviye Zor olur.
two-people = Arkadaş
more = Devamı
opponent = Rakip
level-capped = Bu kadar oyuncuyla Zor seviyesinde oynar
seat = Tarafın
rows = Satır
columns = Sütun
start = Başla
start-name = { $start ->
    [swedish] İsveç
    [icelandic] İzlanda
    [quick] Hızlı
   *[empty] Boş
}
start-note = { $start ->
    [swedish] Bütün çerçeve baştan çizilidir.
    [icelandic] Sol ve alt kenarlar baştan çizilidir.
    [quick] Çizgilerin rastgele üçte biri baştan çizilidir.
   *[empty] Henüz hiç çizgi yok.
}

level-name = { $level ->
    [button] Düğme
    [pip] Pıtır
    [easy] Kolay
    [poppy] Cimcime
    [fern] Filiz
    [juniper] Ardıç
    [basil] Kekik
    [olive] Zeytin
    [rook] Gakgak
    [marlow] Poyraz
    [hard] Zor
    [quill] Divit
    [sage] Bilge
    [wren] Serçe
    [otto] Otto
    [iris] İris
    [expert] Uzman
    [onyx] Oniks
    [vega] Vega
    [atlas] Atlas
    [nova] Nova
    [master] Usta
   *[medium] Orta
}
level-style = { $level ->
    [button] Sık sık kare kaçırır, hele tahta doluysa. Bıraktıklarını sen al.
    [pip] Rastgele çizer, arada bir kare kaçırır. Sakın üçüncü kenarı çizme.
    [easy] Gördüğü kareyi alır, sonrasını hiç düşünmez. Güvenli çizgiler çiz.
    [poppy] Çizmeden önce yalnızca iki çizgiye bakar. Güvenli oyna, hediyeni bekle.
    [fern] Güvenli çizgiler azalana dek güvenli oynar. Sonuncuları sen bul.
    [juniper] Başta kare vermez, sonra rastgele bir zincir açar. Sen en kısasını aç.
    [basil] Önce tek kareleri verir ama daha uzun zincirleri ayıramaz. Sen say.
    [olive] Üç kareye kadar sayar, fazlasını karıştırır. Ona en kısa zinciri ver.
    [rook] İki kare bırakır ama yalnızca on kare almak için. Zincirleri kısa tut.
    [marlow] Zincirde çifte ikram yapar, halkada yapmaz. Ona halka ver, kontrolü al.
    [hard] Çifte ikramı bilir, son 16 çizgide kusursuzdur. Kontrolü erken al.
    [quill] Toplam on zincir ve güvenli çizgi kalınca sonu hesaplar. Sen önce davran.
    [sage] Toplam 13 zincir ve güvenli çizgi kala sonu görür. Uzun zincirleri önce say.
    [wren] Kontrol için kare verir ama geç kalır. Fedayı önce sen yap.
    [otto] Sonu uzaktan görür ama o ana dek planı yoktur. Uzun zincirleri erken planla.
    [iris] Otto’dan daha uzağı görür ama plansız başlar. Senin planın olsun.
    [expert] Kontrol için savaşır, gerekirse kare verir. Zincirleri erkenden kur.
    [onyx] Uzman’dan daha uzağı görür. Yalnızca ilk çizgileri zayıftır.
    [vega] Oyunun ikinci yarısında kusursuzdur. Onu ilk yarıda yen.
    [atlas] Derin hesap yapar ama başta planı yoktur. Büyük bir tahta dene.
    [nova] Usta gibi düşünür ama onun kadar derin değil. Kontrol için baştan savaş.
    [master] Boş 4×4 tahtada hiç yenilmez. 5×5 dene: orada başta tahminle oynar.
   *[medium] Güvenli oynar, az verir ama her kareyi alır. Çifte ikramı kullan.
}
even-match = Denk rakip
no-rating = Puanını görmek için boş 4×4 ya da 5×5 tahtada bilgisayara karşı { $games } oyun daha bitir.
your-rating = Puanın
rating-course = { $games } oyun, { $low } ile { $high } arasında
score-against = { $won } galibiyet, { $lost } yenilgi{ $tied ->
    [0] {""}
   *[other] , { $tied } beraberlik
}
show-ratings = Puanları göster
earned-by-forfeit = Kazanan: { $name }
resign-costs-rating = Puanın düşecek.
stars-note = Bir rakibe karşı ilk üç galibiyetin sana birer yıldız kazandırır.
wins-by-board = Tahtaya göre galibiyetler
resign = Pes et
resign-warning = { $who ->
    [you] Oyun biter ve yenilmiş sayılırsın.
   *[other] Oyun biter ve { $name } yenilmiş sayılır.
}
forfeits = { $how ->
    [time] { $who ->
        [you] Süren bitti, kaybettin.
       *[other] { $name } süreden kaybetti.
    }
   *[resigned] { $who ->
        [you] Pes ettin.
       *[other] { $name } pes etti.
    }
}
clock = Saat
clock-name = { $minutes ->
    [0] Yok
   *[other] { $minutes } dk
}
clock-note = { $seconds ->
    [0] Saatli oyunda süresi biten kaybeder.
   *[other] Her çizgi sana { $seconds } sn ek süre verir. Süresi biten kaybeder. Bilgisayarın saati yoktur.
}

says-hello = { $level ->
    [button] Ne uyumuşum… Aa, merhaba!
    [pip] Hadi, hadi, başlayalım!
    [easy] Selam! Çok eğleneceğiz.
    [poppy] Yakala bakalım beni!
    [fern] Merhaba. Hiç acele etmeyelim.
    [juniper] Tam oyun havası var bugün.
    [basil] Bakalım menüde ne var?
    [olive] Bir, iki, üç… hazırım!
    [rook] Parlak bir şeyin var mı?
    [marlow] Yelkenler fora!
    [hard] Göster bakalım kendini.
    [quill] Temiz bir sayfa. Başlayalım.
    [sage] Otur, derin bir nefes al.
    [wren] Kuş küçük, planlar büyük.
    [otto] İyi günler. Buyur, otur.
    [iris] Bu oyunu gözüme kestirdim.
    [expert] Her çizgi önemli. Başla.
    [onyx] Başla.
    [vega] Kalkışa hazırım.
    [atlas] Şu tahtayı haritaya dökelim.
    [nova] Hadi, kıvılcımlar uçuşsun!
    [master] Hoş geldin. Oynayalım.
   *[medium] Merhaba. Başlayalım mı?
}
says-own-run = { $level ->
    [button] Aa! Hepsi benim mi?
    [pip] Oleyy! Kareler!
    [easy] Bak, bir sürü kare!
    [poppy] Pıt, pıt, pıt!
    [fern] Oh, minik bahçem büyüyor.
    [juniper] Böğürtlen toplar gibi!
    [basil] Mmm, koca bir porsiyon.
    [olive] Bir, iki, üç… sayıyorum!
    [rook] Işıl ışıl! Hepsi benim.
    [marlow] Bereketli bir av.
    [hard] Bu iş böyle yapılır.
    [quill] Bunu defterime yazıyorum.
    [sage] Sabrın meyvesi tatlıdır.
    [wren] Gagala, gagala, gagala!
    [otto] Pek memnun oldum.
    [iris] Ne hoş bir görüntü.
    [expert] Güzelce topladım.
    [onyx] Benim.
    [vega] Yeni bir takımyıldız!
    [atlas] Haritamda yeni topraklar.
    [nova] Bum! Zincirleme tepkime!
    [master] Teşekkür ederim.
   *[medium] Bunları alayım, sağ ol.
}
says-your-run = { $level ->
    [button] Aa, nereye gitti bunlar?
    [pip] Vay, bir daha yapsana!
    [easy] Ne güzel, bir sürü aldın!
    [poppy] Hey, onları ben istiyordum!
    [fern] Ne güzel bir hasat.
    [juniper] Sepetin doluyor.
    [basil] Bana da biraz bırak!
    [olive] Sayısını şaşırdım.
    [rook] Gak! Hazinem!
    [marlow] Ağların doldu.
    [hard] Hım. Hiç fena değil.
    [quill] Bunu not etmeliyim.
    [sage] Irmak senden yana akıyor.
    [wren] Tüylerim diken diken oldu.
    [otto] Aman efendim! Pek güzel.
    [iris] İşte bu gözümden kaçmadı.
    [expert] Tertemiz aldın.
    [onyx] Not ettim.
    [vega] Bunlar senin için parlıyor.
    [atlas] Yeni topraklar kazandın.
    [nova] Vay, havai fişekler!
    [master] Güzel aldın.
   *[medium] İyi topladın.
}
says-won = { $level ->
    [button] Ben mi kazandım? Sahi mi?
    [pip] Yaşasın! Bir daha?
    [easy] Çok eğlendim. Bir el daha?
    [poppy] Ta-taa!
    [fern] Ektiğim güzel yeşerdi.
    [juniper] Ne tatlı bir oyundu, sağ ol!
    [basil] Tam kıvamında pişti.
    [olive] Hesabım tuttu.
    [rook] Bunlar doğru yuvaya.
    [marlow] Sağ salim limandayım.
    [hard] Çalış da gel.
    [quill] Bu masal da burada biter.
    [sage] Her oyun bir öğretmendir.
    [wren] Minik bir kuş için fena değil.
    [otto] Fevkalade bir oyundu, sağ ol.
    [iris] Buradan manzara harika.
    [expert] Gel, bu oyunu inceleyelim.
    [onyx] Bitti.
    [vega] Görev tamamlandı.
    [atlas] Harita tamamlandı.
    [nova] Bomba gibiydi!
    [master] Oyun için teşekkür ederim.
   *[medium] Güzel oyundu, teşekkürler.
}
says-lost = { $level ->
    [button] Kazandın! Şimdi uyku vakti.
    [pip] Başardın! Bir daha?
    [easy] Aferin, kazandın!
    [poppy] Yakaladın beni!
    [fern] Elin pek bereketliymiş.
    [juniper] Hepsi senin, hak ettin.
    [basil] Eline sağlık, şefim.
    [olive] Yanlış saymış olmalıyım.
    [rook] Yuvamı boşalttın!
    [marlow] Gemimi batırdın, kaptan.
    [hard] Helal olsun. Beni yendin.
    [quill] Senin öykün daha güzeldi.
    [sage] Bugün öğretmen sensin.
    [wren] Benden yükseğe uçtun!
    [otto] Sana şapka çıkarıyorum.
    [iris] Benden fazlasını gördün.
    [expert] Mükemmel. Gerçekten.
    [onyx] Etkileyici.
    [vega] Sen bir yıldızsın.
    [atlas] Göremediğim bir yol buldun.
    [nova] Işığınla beni gölgeledin!
    [master] Önünde saygıyla eğiliyorum.
   *[medium] Güzel oyundu. Hak ettin.
}

shapes = Şekiller
shape = Şekil
own-shape = { $boxes } karelik şekil
your-shapes = Şekillerin
surprise-me = Şaşırt beni
draw-a-shape = Kendin çiz
change-shape = Şekli değiştir
shaping-note = Çıkarmak için kareye, geri koymak için boşluğa dokun.
take-box-out = Kareyi çıkar: satır { $row }, sütun { $column }
put-box-back = Kareyi geri koy: satır { $row }, sütun { $column }
journey = Yolculuk
journey-note = { $world } · Sıradaki: { $stop }
journey-done = Bütün yıldızları topladın!
map = Harita
star-count = { $stars } yıldız
stars-of-three = Yıldız: 3 üzerinden { $stars }
stop-locked = Henüz açılmadı
against-name = Rakip: { $name }.
goal-win = Kazan
goal-boxes = { $boxes } kare
no-stars-with-help = Yardım alınan oyun yıldız kazandırmaz
earned-stars = { $boxes ->
    [0] Üç yıldız da senin!
   *[other] { $boxes } kareyle bitir, bir yıldız daha al
}
world-name = { $world ->
    [garden] Bahçe
    [harbour] Liman
    [wilds] Vahşi Doğa
    [town] Kasaba
    [kingdom] Krallık
   *[space] Uzay
}
world-idea = { $world ->
    [garden] Kareleri al, güvenli çizgiler çiz.
    [harbour] Olabildiğince az kare ver.
    [wilds] İki kare bırak, çok daha fazlasını al.
    [town] Halkalar zincirlere benzemez.
    [kingdom] Uzun zincirleri say, kontrolü al.
   *[space] Tam zamanında bir kare ver.
}
shape-name = { $shape ->
    [plus] Artı
    [steps] Merdiven
    [ring] Simit
    [mushroom] Mantar
    [heart] Kalp
    [flower] Çiçek
    [tree] Ağaç
    [butterfly] Kelebek
    [boat] Tekne
    [duck] Ördek
    [anchor] Çapa
    [lighthouse] Deniz feneri
    [fish] Balık
    [crab] Yengeç
    [octopus] Ahtapot
    [whale] Balina
    [dog] Köpek
    [cat] Kedi
    [turtle] Kaplumbağa
    [giraffe] Zürafa
    [rabbit] Tavşan
    [fir] Çam ağacı
    [snake] Yılan
    [elephant] Fil
    [key] Anahtar
    [cup] Fincan
    [umbrella] Şemsiye
    [car] Araba
    [shirt] Tişört
    [train] Tren
    [bell] Çan
    [house] Ev
    [flag] Bayrak
    [sword] Kılıç
    [shield] Kalkan
    [diamond] Elmas
    [ghost] Hayalet
    [crown] Taç
    [trophy] Kupa
    [castle] Kale
    [rocket] Roket
    [moon] Ay
    [plane] Uçak
    [saucer] Uçan daire
    [robot] Robot
    [alien] Uzaylı
    [star] Yıldız
   *[sun] Güneş
}
stop-tip = { $stop ->
    [plus] Bir kare kapatınca yine sen çizersin.
    [steps] Üç kenarı çizili bir kare ara.
    [ring] Ortadaki delik kare sayılmaz.
    [mushroom] Üçüncü kenarı çizmemeye çalış.
    [heart] Çizmeden önce kenarları say.
    [flower] Bir çizgi iki kareye değebilir. İkisine de bak.
    [tree] Güvenli oyna, hediyeni bekle.
    [butterfly] Her kanatta birkaç güvenli çizgi saklı.
    [boat] Vermen gerekiyorsa az ver.
    [duck] Gaga yalnızca bir kare.
    [anchor] Bir zinciri açmadan önce sonuna kadar izle.
    [lighthouse] Önce en kısa zinciri aç.
    [fish] Kuyruğa dikkat.
    [crab] Bacaklar ucuz, gövde pahalı.
    [octopus] Her koldaki kareleri say.
    [whale] Tek damlaları sakla, mecbur kalınca ver.
    [dog] Zincirin son iki karesini bırak, bak ne oluyor.
    [cat] Sıradaki zincir için iki kare küçük bir bedel.
    [turtle] Her zincirin sonuna doğru yavaşla.
    [giraffe] O uzun boynu kim açmak zorunda kalacak?
    [rabbit] Yalnızca son zincirin hepsini al.
    [fir] Ödül büyükse Gakgak çifte ikram yapar.
    [snake] Ya parçalara böl ya da bütün olarak kazan.
    [elephant] Zincirden zincire kontrolü koru.
    [key] Halkada çifte ikramın bedeli dört karedir.
    [cup] Kulptaki halkaya dikkat.
    [umbrella] Zincirden önce halkayı ver.
    [car] Her pencerenin çevresinde bir halka olabilir.
    [shirt] İki karelik zinciri ortasından aç.
    [train] Burada kontrol dört kareye değer mi? Önce say.
    [bell] Halkalar kontrolü pahalı kılar. Gerideysen halka yap.
    [house] Bazen en iyisi hepsini almaktır.
    [flag] Uzun zincirleri daha büyürken say.
    [sword] Kılıcın ağzında bir zincir mi var, iki mi?
    [shield] Erken verilen bir kare sayımı kazandırabilir.
    [diamond] Sayımı değiştirmek için bir zinciri ikiye böl.
    [ghost] Planını erken yap. Otto sonu uzaktan görür.
    [crown] İki zinciri birleştirirsen sayım da değişir.
    [trophy] Önce bir yanı kesinleştir, sonra ötekini say.
    [castle] Ördüğün her duvar bir zinciri belirler.
    [rocket] Burada kazanmanın yolu var. Uzman’dan önce bul.
    [moon] Uzman kontrol için kare verir. Sen önce davran.
    [plane] Her kanada ayrı ayrı bak.
    [saucer] Vega ikinci yarıda hata yapmaz.
    [robot] Boyun, tahtayı ikiye ayırır.
    [alien] Seçeneklerini olabildiğince açık tut.
    [star] Tek bir hata bile fazla. Acele etme.
   *[sun] Doğru oynarsan burada Usta bile yenilir.
}

preferences = Ayarlar
sound = Ses
haptics = Titreşim
motion = Animasyon
chatter = Rakipler konuşsun, mimik yapsın
line-help = Ekran okuyucu güvenli çizgileri söylesin
undo-step = “Geri al” neyi silsin
undo-step-name = { $step ->
    [line] Çizgiyi
   *[turn] Tüm sırayı
}
theme = Tema
theme-name = { $theme ->
    [light] Açık
    [dark] Koyu
   *[system] Otomatik
}
language = Dil
language-of-system = Otomatik

copy-result = Sonucu kopyala
copy-game = Oyunu kopyala
share = Paylaş
share-result = Sonucu paylaş
share-game = Oyunu paylaş
share-failed = Paylaşılamadı. Kopyalamayı ya da dışa aktarmayı dene.
share-note = Bağlantı bütün oyunu içerir ve bu konumda açılır. İnternete hiçbir şey yüklenmez.
copy-link = Bağlantıyı kopyala
copy-record = Çizgileri metin olarak kopyala
copy-picture = Tahtayı metin olarak kopyala
share-picture = Resmi paylaş
save-picture = Resmi kaydet
by-link = Bağlantıyla oyna
link-games-note = İstediğin sohbet uygulamasından oyna: çizgini çiz, bağlantıyı gönder, geri gelen bağlantıyı aç.
quick-is-short = Böylece mesajlar üçte bir azalır.
quick-is-shorter = Hızlı başlangıçta daha az mesaj gerekir.
open-a-link = Bağlantı yapıştır
friend = Arkadaş
link-first-line = İlk çizgiyi çiz. Sonra bağlantıyı gönder.
link-first-answer = İki noktanın arasına dokun. Sonra bağlantıyı geri gönder.
link-decided = Sonuç belli oldu, artık bağlantı gerekmiyor.
name-in-link = İstersen adını da gönder
send = Gönder
send-again = Yine gönder
send-to-a-friend = Bir arkadaşına gönder
send-to = Hamleni gönder: { $name }
ask-for-rematch = Rövanş iste: { $name }
waiting-for-a-friend = Arkadaşın bekleniyor
waiting-for = { $name } bekleniyor
not-sent = Henüz gönderilmedi
link-tell-result = Bağlantıyı gönder ki arkadaşının haberi olsun.
link-old = O bağlantı eskiydi. Oyunun son hâli bu.
link-other-start = O bağlantı kullanılmadı: tahtası ya da hazır çizgileri farklı.
link-rewritten = O bağlantı kullanılmadı: { $number }. çizgiyi { $ours } yerine { $theirs } yapıyor.
link-not-yours = O bağlantı kullanılmadı: { $number }. çizgiyi ({ $line }) burada çizmedin. Başka yerde çizdiysen önce kendi son bağlantını aç.
link-cut-short = Sonu eksik. Yeniden iste.
link-no-puzzle = Yalnızca iki kişilik, bitmemiş bir oyun bulmaca olabilir.
link-invitation = Gel, Kare Kapmaca oynayalım:
link-ending = Kare Kapmaca oyunumuz bitti:
no-help-by-link = İpuçları ve inceleme oyun bitince açılır.
show-code = Taranacak kodu göster
code-title = Bu kodu tara
code-note = Arkadaşın kamerasını koda tutunca oyun onun cihazında açılır.
code-scanned = Arkadaşım aldı
rematch = Rövanş
games-score = Oyunlar { $won }–{ $lost }
open-in-app = Yüklü uygulamada aç
shared-game = Paylaşılan oyun
continue-by-link = Bağlantıyla sürdür
with-names = Oyuncuların adlarını da gönder
share-puzzle = Bulmaca olarak paylaş
puzzle-greeting = En iyi çizgiyi bulabilir misin? İşte bir Kare Kapmaca bulmacası:
shared-puzzle-brief = Sen { $letter } oyuncususun. En iyi çizgiyi bul.
which-size = Metinde tahtanın boyutu yazmıyor. Hangi boyuttaydı?
whose-box = Resimde { $square } karesinin sahibi belli değil. Harfi olmayan kapalı kareler kimin?
which-program = Bu tür metni iki program yazar ve metin ikisine de uyuyor. Hangisinden geldi?
file-cut-short = Dosya yarıda kesilmiş.
bad-json = Dosyada eksik ya da fazla bir virgül, tırnak veya parantez var: satır { $row }, sütun { $column }.
link-own = O bağlantı seninkiydi. Oyunun son hâli bu.
link-ready = Bağlantıyı gönder ya da göstermek için koda dokun.
link-sent = Yanıt gelince bağlantıyı aç.
link-greeting = Kare Kapmaca’da sıra sende:
copied-to-send = Kopyalandı. Sohbetine yapıştır.
link-unreadable = Bu bağlantı bir oyun açmıyor. { $cause }
your-games = Oyunların
no-such-games = Bu seçimlere uyan oyun yok.
games-looking = Eski oyunlara bakılıyor…
filter-all = Tümü
outcome = Sonuç
status-name = { $status ->
    [won] Galibiyet
    [tied] Berabere
    [lost] Yenilgi
   *[unfinished] Bitmedi
}
against-level = Rakip: { $level }
against-people = Arkadaşlarla
against-link = Bağlantıyla
helped = Yardımla
delete-game = Bu oyunu sil
game-deleted = Oyun silindi.
variation-count = { $count } varyant
comment-count = { $count } yorum
copied = Kopyalandı.
copy-by-hand = Bunu kopyala
copy-refused = Kopyalanamadı. Bu metni seçip kendin kopyala:
summary =
    Kare Kapmaca · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = Henüz bitmedi
open-game = Oyun aç
open-label = Oyunu, bağlantıyı ya da tüm mesajı yapıştır
open-file = Dosya seç
picture-who-moves = Resimde sıranın kimde olduğu belli değil. Sıra kimde?
read-as = { $form ->
    [link] Bağlantıdan okundu
    [joined] trmph.com bağlantısından okundu
    [picture] Resimden okundu
    [dbl] Bir .dbl dosyasından okundu
    [contest] Yarışma dosyasından okundu
    [message] Mesajın içinde bulundu
   *[record] Oyun kaydı olarak okundu
}
too-long = Bu, bir oyun için fazla uzun: sınır { $limit } KB.
bad-encoding = Dosyadaki harfler okunamıyor. UTF-8 olarak kaydedip yeniden dene.
no-game-found = Oyun bulunamadı. Oyun, tahtanın boyutuyla başlar; örneğin 3x3 b1 a2.
several-games = Birden çok oyun var ya da bir bağlantı ikiye bölünmüş. Tek bir oyun yapıştır.
bad-row = “{ $text }” (satır { $row }) çevresindeki satırlara uymuyor.
bad-piece = “{ $text }” (hamle { $place }) boş bir çizgi değil ya da yanlış oyuncunun renginde.
bad-owner = { $square } karesi kapalıysa tek bir sahibi (A ya da B) olmalı, açıksa sahibi olmamalı.
open-note = Açtığın oyun antrenman içindir: hiçbir zaman galibiyet sayılmaz.
open = Aç
record-empty = Açılacak bir şey yok. Oyun, tahtanın boyutuyla başlar; örneğin 3x3.
record-fault = “{ $word }” ({ $place }. sözcük) { $fault ->
    [size] bir boyut değil. Oyun, tahtanın boyutuyla başlar; örneğin 3x3.
    [range] 1x1 ile 10x10 arasında bir tahta değil.
    [dot] çizgi değil, bir nokta.
    [box] çizgi değil, bir kare.
    [off] tahtanın dışında.
    [twice] iki kez çizilmiş.
    [hole] tahtanın karelerinden biri olmadığı için çıkarılamaz.
    [hole-twice] iki kez çıkarılmış.
    [no-box] tahtada hiç kare bırakmıyor.
    [no-side] bu şekildeki hiçbir karenin kenarı değil.
    [name] tırnak içinde, en çok 20 karakterlik bir ad değil.
    [bonus] bir avans değil. İki kişilik oyunda 1 ile 100 kare arasında tek bir avans olabilir; örneğin bonus=B3.
    [players] 2p ile 4p arasında bir oyuncu sayısı değil.
    [preset] kurulamıyor. quick sözcüğünden sonra gelen + çizgisi güvenli olmalı. Kurulan konumda iki oyuncu ve her kapalı karenin bir sahibi olur; örneğin b2=A.
   *[word] bir çizgi değil. Çizgi bir harf ve bir sayıyla yazılır; örneğin b1.
}

your-data = Verilerin
data-note = Galibiyetlerin, oyunların ve ayarların bu cihazda kalır. İnternete hiçbir şey yüklenmez.
new-version = Yeni sürüm hazır. Oyunu yeniden açtığında gelecek.
privacy = Gizlilik politikası
privacy-policy =
    Kare Kapmaca senin hakkında hiçbir bilgi toplamaz. Hesap, reklam ya da izleme yoktur; internete hiçbir şey yüklemez.
    Adların, oyunların, sonuçların ve ayarların yalnızca senin cihazında saklanır. Ben → Verilerin bölümünden bunları dışa aktarabilir ya da silebilirsin.
    Cihazdan neyin çıkacağına sen karar verirsin. Bir bağlantı, ait olduğu oyunu içerir. Arkadaşınla oynamak için gönderdiğin bağlantıda ayrıca seçtiğin yüz, rengin, seni temsil eden rastgele bir sayı ve yazdıysan adın bulunur. Bağlantıya sahip olan herkes bunları okuyabilir.
    Tarayıcıda oyunun dosyaları, açtığın siteden gelir. Her sitede olduğu gibi, sitenin sunucusu senin internet adresini ve sayfanın adresini görür ama # işaretinden sonrasını asla görmez.
    Cihazının kendi yedeği oyunun verilerini içerebilir. Bunların hepsi çocuklar için de geçerlidir.
cannot-start = Kare Kapmaca başlatılamadı. Tarayıcını ya da Android’de “Android System WebView” uygulamasını güncelle. Zaten güncelse JavaScript’e izin ver ve sayfayı yenile.
export = Dosyaya aktar
exported = Verilerin dışa aktarıldı.
exported-in-part = Dosyada yalnızca son oyunların ve sonuçların var: gerisi okunamadı.
transferring = Bir saniye…
downloading = Dosyayı indirilenler klasöründe bulabilirsin.
share-data = Dosyayı paylaş
export-failed = Dosya yazılamadı. Başka bir yer dene.
load-failed = Oyunun bir bölümü yüklenemedi. Yeniden dene ya da sayfayı yenile.
import = Dosyadan içe aktar
who-is-who = Hangisi kim?
import-note = Bu oyunların kimin olduğunu söyle ki doğru kişiye gitsinler.
who-is = Dosyadaki { $name } kim?
who-is-unnamed = Dosyadaki adsız { $face } kim?
somebody-new = Yeni biri
import-now = İçe aktar
imported = İçe aktarıldı: { $list }.
imported-nothing = Hiçbir şey eklenmedi: bu dosyadaki her şey sende zaten var.
game-count = { $count } oyun
result-count = { $count } sonuç
setting-count = { $count } ayar
deletion-count = { $count } silme işlemi
import-too-large = Hiçbir şey içe aktarılmadı: dosya 256 MB’tan büyük.
import-damaged = Hiçbir şey içe aktarılmadı: dosya bozuk ya da bu oyundan aktarılmamış.
import-foreign = Hiçbir şey içe aktarılmadı: bu bir Kare Kapmaca dosyası değil.
import-not-kept = Hiçbir şey içe aktarılmadı: yer yok ya da depolama kilitli.
import-newer = Hiçbir şey içe aktarılmadı: dosya daha yeni bir sürümden. Önce oyunu güncelle.
erase = Verilerimi sil
erase-warning = Bu cihazdaki herkesin oyunları, galibiyetleri, dersleri, bulmacaları ve ayarları silinir. Geri alınamaz.
erase-confirm = Hepsini sil
keep-data = Kalsın
erased = Verilerin silindi.
erase-failed = Verilerin silinemedi. Yeniden dene.
save-failed = Depolama dolu ya da kilitli, hiçbir şey kaydedilmiyor. Oynayabilirsin ama çıkmadan verilerini dışa aktar.
unsaved = Kaydedilmedi
export-short = Dışa aktar
may-be-cleared = Bu tarayıcı oyunlarını silebilir. Kaybetmemek için bu sayfayı uygulama olarak kur ya da ara sıra dışa aktar.
trouble-unreadable = Eski oyunların ve sonuçların okunamadı. Yeniden denemek için sayfayı yenile.
saving-again = Kaydetme yeniden çalışıyor.
trouble-parts-lost = Kayıtlı verilerinin bir kısmı bozulmuş, gerisi korundu.
trouble-restored = Kayıtlı verilerin bozulduğu için son sağlam kopya kullanılıyor.
trouble-started-afresh = Kayıtlı verilerin bozulduğu için bir kenara ayrıldı; baştan başlıyorsun.
trouble-newer = Kayıtlı verilerin daha yeni bir sürümden. Onlara dokunulmuyor ve hiçbir şey kaydedilmiyor.
trouble-blocked = Depolama engellendiği için çıktığında hiçbir şey saklanmaz.

looking = En iyi çizgi aranıyor…
search-failed = Koç takıldı. Senin yüzünden olmadı.
search-too-old = Bu tarayıcı güçlü rakipler ve koç için fazla eski. Tarayıcını ya da sistemini güncelle.
no-chains = Henüz zincir yok.
reason-take = Kareyi al, sonra yine çiz.
reason-take-the-rest = { $boxes ->
    [one] Bu son kare. Onu al.
   *[other] Bunlar son kareler. Hepsini al.
}
reason-take-all = { $boxes } karenin hepsini al: { $handout } kare bırakmak yalnızca { $buys } kare kazandırır.
reason-take-all-for-nothing = { $boxes } karenin hepsini al: { $handout } kare bırakmak hiçbir şey kazandırmaz.
reason-take-then-decline = Bunu al ama <double-deal>son { $handout } kareyi bırak</double-deal>: sonra { $buys } kare fazla kazanırsın.
reason-decline = <double-deal>Bu { $handout } kareyi bırak</double-deal>: { $other } çizmek zorunda kalır, sen { $buys } kare fazla kazanırsın.
reason-decline-for = <double-deal>Bu { $handout } kareyi bırak</double-deal>: { $other }, { $boxes } karelik { $kind ->
    [loop] <loop>halkayı</loop>
   *[chain] <chain>zinciri</chain>
} açmak zorunda kalır.
reason-safe = Bu çizgi <safe-line>güvenli</safe-line>: hiçbir karenin üçüncü kenarı olmuyor.
reason-count = Böylece { $chains } <long-chain>uzun zincir</long-chain> oluşur ve <count>sayımın</count> { $parity ->
    [even] çift
   *[odd] tek
} olması sana yarar.
reason-last-safe-line = Bundan sonra <safe-line>güvenli çizgisi</safe-line> ilk biten { $other } olur.
reason-control = Bu <safe-line>güvenli çizgiden</safe-line> sonra en iyi oyunla ilk <long-chain>uzun zinciri</long-chain> { $other } açar.
reason-without-control = İlk <long-chain>uzun zinciri</long-chain> sen açacaksın ama kalan karelerin çoğu yine senin olur.
reason-sacrifice = { $boxes ->
    [one] Bir kare
   *[other] { $boxes } kare
} <sacrifice>feda et</sacrifice>: <safe-line>güvenli çizgilerin</safe-line> hepsi daha kötü.
reason-sacrifice-for-control = { $boxes ->
    [one] Bir kare
   *[other] { $boxes } kare
} <sacrifice>feda et</sacrifice>: o zaman en iyi oyunla ilk <long-chain>uzun zinciri</long-chain> { $other } açar.
reason-middle = Bu ikisini ortadan aç ki sana <double-deal>geri verilemesinler</double-deal>.
reason-loop-first = Önce <loop>halkayı</loop> aç: halkada <double-deal>çifte ikramın</double-deal> bedeli iki değil, dört karedir.
reason-least = <safe-line>Güvenli</safe-line> çizgi yok, en az veren de bu: { $boxes ->
    [one] bir kare
   *[other] { $boxes } kare
}.
best-wins = Bu çizgiyle { $margin } farkla kazanabilirsin.
best-ties = Bu çizgiyle berabere kalabilirsin.
best-anyway = Bundan daha iyi bir çizgi yok.
best-guess = Emin olmak için erken ama en iyisi bu gibi.
hint-gets-control = Bununla <control>kontrol</control> sana geçer: artık { $regions ->
    [one] her çizgiye
   *[other] her <region>bölgede</region> her çizgiye
} bir yanıtın olur.
hint-without-control = { $boxes ->
    [0] En iyisi bu gibi.
   *[other] Önündeki kareleri al.
} <control>Kontrol</control> rakipte olacak, o yüzden zincirleri kısa tut.
verdict-best = Daha iyi bir çizgi yoktu.
verdict-costs = Bu, { $boxes } kareye mal olur.
verdict-lost-win = Bu, { $boxes } kareye ve galibiyete mal olur.
verdict-lost-tie = Bu, { $boxes } kareye ve beraberliğe mal olur.

previous = Önceki
next = Sonraki
mistakes = Hatalar
lines-and-more = Diğer
analysis = Analiz
all-lines = Çizgiler
stop-thinking = Düşünmeyi bırak
skip = Atla
watch = İzle
story-control = { $who ->
    [you] En geç { $number }. çizgiden itibaren <control>kontrol</control> sendeydi.
   *[other] { $name }, en geç { $number }. çizgiden itibaren <control>kontrolü</control> elinde tuttu.
}
review-for = { $name } için
moments-looking = Oyuna bakılıyor…
moment-of = { $name }: { $title }
moment-title = { $cause ->
    [missed-box] { $boxes ->
        [one] Bir kare
       *[other] { $boxes } kare
    } kaçırdın
    [gave-away] Rakibe { $boxes ->
        [one] bir kare
       *[other] { $boxes } kare
    } verdin
    [gave-more] Gereğinden fazla verdin
    [declined-in-vain] Bıraktığın karelere değmedi
    [declined-badly] Kareleri yanlış biçimde bıraktın
    [took-the-last] Fazla kare aldın
    [opened-two-at-end] İki kareyi ucundan açtın
    [chain-before-loop] Halka yerine zinciri açtın
    [missed-sacrifice] Bir kare vermenin tam zamanıydı
    [count] Zincirlerin sayısı sana yaramadı
    [runs-out] Önce senin güvenli çizgilerin bitti
    [loses-control] Kontrolü kaybettin
    [short-chains] Kısa zincirlerde işler kötü gitti
    [chains-grow] Uzun zincirlerin büyümesine izin verdin
    [chains-shrink] Uzun zincirlerin kısaldı
    [cheap-control] Kontrolü ucuzlattın
    [dear-control] Kontrolü pahalıya getirdin
   *[cost] Daha iyi bir çizgi vardı
}
moment-why = { $cause ->
    [missed-box] Bir karenin üç kenarı çiziliydi ve onu { $other } için bıraktın.
    [gave-away] Kırmızı çizgin bir karenin üçüncü kenarıydı, yani { $other } onu kapatabilirdi.
    [gave-more] Güvenli çizgi yoktu ama { $other }, kırmızı çizginle yeşile göre daha çok kare alıyor.
    [declined-in-vain] <double-deal>Çifte ikramın</double-deal>, kazandırdığından fazlasına mal oldu.
    [declined-badly] Kırmızı çizginden sonra { $other } isterse kareleri sana geri verebilirdi.
    [took-the-last] Son kareleri aldığından sıradaki zinciri { $other } için <open>açmak</open> zorunda kaldın.
    [opened-two-at-end] Böylece { $other } onları <double-deal>geri verebildi</double-deal> ve yine sen çizmek zorunda kaldın.
    [chain-before-loop] Zincirde { $other }, <double-deal>çifte ikram</double-deal> için yalnızca iki kare öder. <loop>Halkada</loop> ise dört.
    [missed-sacrifice] Güvenli çizginden sonra ilk <long-chain>uzun zinciri</long-chain> sen açmak zorundasın.
    [count] Kırmızı çizginden sonra uzun zincir <count>sayımına</count> göre <control>kontrolü</control> { $other } alır.
    [runs-out] Kırmızı çizginden sonra son <safe-line>güvenli çizgiyi</safe-line> { $other } çizebilir.
    [loses-control] Kırmızı çizginden sonra ilk <long-chain>uzun zinciri</long-chain> { $other } için sen açmak zorundasın.
    [short-chains] Kırmızı çizginden sonra { $other } kısa <chain>zincirlerden</chain> daha çok pay alır.
    [chains-grow] <long-chain>Uzun zincirleri</long-chain> zaten { $other } alacaktı, kırmızı çizgin onları daha da uzattı.
    [chains-shrink] <long-chain>Uzun zincirleri</long-chain> zaten sen alacaktın, kırmızı çizgin onları kısalttı.
    [cheap-control] Kırmızı çizginden sonra { $other }, <control>kontrolü</control> korumak için daha az kare verir.
    [dear-control] Kırmızı çizginden sonra <control>kontrolü</control> korumak için daha çok kare vermen gerekir.
   *[cost] Yeşil çizgi, senin kırmızı çizginden { $boxes ->
        [one] bir kare
       *[other] { $boxes } kare
    } fazla kazandırır.
}
moment-advice = { $cause ->
    [missed-box] Çizmeden önce üç kenarı çizili kare var mı diye bak.
    [gave-away] Hiçbir karenin üçüncü kenarı olmayan bir çizgi seç.
    [gave-more] Her zincirdeki kareleri say, en kısasını ver.
    [declined-in-vain] Önce kalanları say. Burada hepsini al.
    [declined-badly] Son kareleri bırakmak için öbür ucu çiz.
    [took-the-last] Sondakileri bırak: onları almak yerine öbür ucu çiz.
    [opened-two-at-end] İki kareyi ortasından aç.
    [chain-before-loop] Önce halkayı aç.
    [missed-sacrifice] Açma sırasını rakibe geçirecek küçük bir hediye ara.
    [count] Uzun zincirleri say, sonra bir artır ya da bir azalt.
    [runs-out] Sona doğru, çizginden sonra kaç güvenli çizgi kalacağını say.
    [loses-control] Çizmeden önce ilk uzun zinciri kimin açacağını hesapla.
    [short-chains] Kısa zincirleri sırayla kimin alacağını say.
    [chains-grow] Kontrol sende değilse zincirleri kısa tut.
    [chains-shrink] Kontrol sendeyse bırak, zincirler uzasın.
    [cheap-control] Kontrol sende değilse bol bol zincir ve halka yap.
    [dear-control] Kontrol sendeyse zincirleri az tut, halkalardan kaçın.
   *[cost] Çizmeden önce her çizginin devamını düşün.
}
moment-green = { $cause ->
    [missed-box] Bir dahaki sefere önce üç kenarı çizili kare ara. Yeşil çizgi o kareyi alıyor.
   *[gave-away] Bir dahaki sefere yeşil gibi bir çizgi ara. O hiç kare vermiyor.
}
moment-right = { $cause ->
    [missed-box] O kare senin, üstelik yine sen çiziyorsun.
    [gave-away] Bu çizgi hiç kare vermiyor.
   *[other] Bu çizgi, oyundaki çizginden daha iyi.
}
moment-wrong = O değil
moment-threw-away = Bu çizgi sana { $had ->
    [tie] beraberliği
   *[win] galibiyeti
} kaybettirdi.
moment-times = Bu oyunda { $times } kez oldu.
moment-marks = { $number }. çizgi: kırmızı olan { $line }, yeşil olan { $better }.
no-moments = Belirgin bir hata bulunamadı.
praise-title = İyi gidenler
praise = { $merit ->
    [double-deal] Bir zincirin son karelerini bıraktın; bu <double-deal>çifte ikram</double-deal> tam yerindeydi.
    [sacrifice] Burada <sacrifice>bir kare feda ettin</sacrifice> ve daha iyi bir çizgi yoktu.
    [run] { $count ->
        [one] Bir kare gördün ve aldın.
       *[other] Tek seferde { $count } kare aldın.
    }
   *[safe-lines] { $count ->
        [one] Hiç kare vermeyen bir çizgi buldun.
       *[other] Hiç kare vermeyen { $count } çizgi buldun.
    }
}
praise-none = Dönüp oyununa baktın. İyi oyuncu işte böyle olunur.
play-from-here = Buradan oyna
review-slider = Çizilen çizgiler
review-progress = Çizgiler inceleniyor: { $judged }/{ $all }…
outlook-ahead = { $who ->
    [you] { $margin } farkla kazanabilirsin.
   *[other] { $name }, { $margin } farkla kazanabilir.
}
outlook-tie = Hata olmazsa berabere biter.
outlook-solving = Düşünüyorum…
outlook-unknown = Emin olmak için erken.
guess-likely = Tahmin: kazanan büyük olasılıkla { $who ->
    [you] sen olursun
   *[other] { $name } olur
}.
guess-close = Tahmin: başa baş geçecek.
guess-open = Bir şey söylemek için erken.
worth-a-look = Yalnızca bir tahmin: { $lines } denenebilir.
guess-improving = Hâlâ düşünüyorum…
opening-choices = Sayı, o çizgiyle oyunun nasıl biteceğini gösterir; 0 beraberliktir. Simetrikler gösterilmez.
line-number = { $number }. çizgi
drew-line = { $who ->
    [you] Sen çizdin: { $line }
   *[other] { $name } çizdi: { $line }
}
let-go = { $who ->
    [you] { $had ->
        [tie] Beraberliği
       *[win] Galibiyeti
    } kaçırdın
   *[other] { $name } { $had ->
        [tie] beraberliği
       *[win] galibiyeti
    } kaçırdı
}
gave-ground = { $who ->
    [you] Daha iyi bir çizgin vardı
   *[other] { $name } için daha iyi bir çizgi vardı
}
line-worth = { $line } { $outcome ->
    [win] çizgisi { $margin } farkla kazandırır
    [tie] çizgisi beraberlik getirir
   *[loss] çizgisi { $margin } farkla kaybettirir
}
line-compared = { $drawn } ama { $better }.
none-better = { $drawn }; daha iyisi de yok.
to-move = { $who ->
    [you] Sıra sende.
   *[other] Sıra: { $name }.
}
best-is = En iyi çizgi: { $line }.
draw-any-line = İki taraf için de istediğin çizgiyi çiz.
story-got-away = { $who ->
    [you] Hata yaptın ama ucuz atlattın
   *[other] { $name } hata yaptı ama ucuz atlattı
}
story-nothing-thrown = { $who ->
    [you] Galibiyet ya da beraberlik kaçırmadın
   *[other] { $name } galibiyet ya da beraberlik kaçırmadı
}
story-lost-seat = Bu tahtada rakibi hata yapmazsa { $letter } kaybeder
story-lost-early = { $who ->
    [you] Oyunu { $number }. çizgiden önce kaybetmiştin
   *[other] { $name } oyunu { $number }. çizgiden önce kaybetmişti
}
story-flawless = { $who ->
    [you] Hiç hata yapmadın
   *[other] { $name } hiç hata yapmadı
}
story-found = { $who ->
    [you] { $found } <deciding>kritik çizgi</deciding> buldun.
   *[other] { $name }, { $found } <deciding>kritik çizgi</deciding> buldu.
}
story-mistakes = Hatalar: { $name } { $count }, { $other } { $others }.
story-unsolved = { $count } çizgi, incelenemeyecek kadar erkendi.
see-line = { $number }. çizgiye bak
think-longer = Daha çok düşün
best-play = En iyi oyun
stop = Dur
back-to-game = Oyuna dön
try-it = Kendin dene
all-figures = Skorlar
delete-variation = Sil
nimbers = Nim sayısı
control-holder = { $who ->
    [you] <control>Kontrol</control> sende.
   *[other] { $name } <control>kontrolü</control> elinde tutuyor.
}
control-by-line = { $who ->
    [you] { $line } çizgisiyle <control>kontrolü</control> alırsın.
   *[other] { $name }, { $line } çizgisiyle <control>kontrolü</control> alır.
} Sonra her çizginin bir yanıtı olur.
control-by-answers = { $who ->
    [you] <control>Kontrol</control> sende
   *[other] { $name } <control>kontrolü</control> elinde tutuyor
}: { $regions ->
    [one] her çizginin
   *[other] bu { $regions } <region>bölgede</region> her çizginin
} bir yanıtı var.
nimber-sum = <nimber>Nim sayılarının</nimber> toplamı: { $sum }. Amaç 0 bırakmak { $total ->
    [0] ama bunu hiçbir çizgi yapamaz.
   *[other] ve sıradaki çizgi bunu yapabilir.
}
nimber-loony = ☾ alınabilecek kareleri gösterir: alan, <double-deal>birkaçını geri verebilir</double-deal> ve böylece sıranın kime geçeceğini seçer.
nimber-unknown = Bir <nimber>nim sayısının</nimber> hesabı çok uzun sürdü ama ona gerek yok.
no-nimbers = Henüz <nimber>nim sayısı</nimber> yok: önce tahta daha küçük <region>bölgelere</region> ayrılmalı.
move-list = Çizgiler ve varyantlar
list-start = Baş
list-end = Son
seat-here = { $turn ->
    [moves] { $letter } (başlar)
   *[waits] { $letter }
}
play-from-here-note = Antrenman içindir, hiçbir zaman galibiyet sayılmaz. Geri düğmesi bu çizgiye döndürür.
set-up = Konum kur
set-up-note = Çizmek ya da silmek için çizgiye, sahibini değiştirmek için kareye dokun.
who-moves = Sıra kimde
clear = Temizle
comment = Buraya yorum yaz
study-name = Ad
line-of = Çizgi { $number }/{ $all }
give-box = Satır { $row }, sütun { $column } karesini { $letter } oyuncusuna ver

lessons = Ders
course = Kurs
continue = Devam et
lesson-of = { $chapter } · ders { $number }/{ $all }
course-done = Bütün dersleri bitirdin. İstediğini seçip tekrar edebilirsin.
studies = Etütler
studies-note = Kayıtlı tahtaların
lesson-count = { $count } ders
step-count = { $count } konum
step-of = Adım { $step }/{ $all }
solved-of = { $solved }/{ $all } çözüldü
right = Doğru!
right-with-help = Doğru, yardımla.
done-with-help = Yardımla bitti
nimbers-here = Burada: { $sum }.
one-more = Şimdi bir tane daha dene.
next-lesson = Sonraki ders
play-level = { $name } ile oyna
now-beat = Şimdi hedefin: { $name }
nudge-me = Tüyo
watch-this = O değil. Bak ne oluyor…
watch-again = Yine izle
look-there = Yeşil karelere bak.
nimbers-nudge = Bir çizgi <nimber>nim sayılarını</nimber> sıfırlıyor.
nimbers-answer = Bu çizgiden sonra <nimber>nim sayıları</nimber> birbirini götürür: { $sum }.
nimbers-missed = Çizgin 0 yerine { $sum } bıraktı. Ben de <nimber>nim sayılarını</nimber> sıfırlayabildim.
ends-at = Hata olmazsa { $own }–{ $other } biter.
tap-box = Satır { $row }, sütun { $column } karesinden geçen zincir
show-why = Neden?
why-found = Doğru! Bundan iyi çizgi yok.
back-to-review = İncelemeye dön
glossary = Oyun sözlüğü
any-position = İstediğin konum
first-game = İlk oyunun
cue-first = Çizgi çizmek için buraya dokun
cue-draw = Sıra sende. Bir çizgi çiz
cue-close = Kareyi kapat!
cue-again = Kare senin! Yine çiz
cue-wait = Şimdi sıra bende
cue-done = En çok kare alan kazanır. { $result }
play-for-real = Gerçek oyuna geç
chapter-title = { $chapter ->
    [first-boxes] İlk kareler
    [double-deal] Çifte ikram
    [price] Kontrolün bedeli
    [counting] Zincirleri saymak
    [sacrifices] Fedalar ve geri dönüşler
   *[plans] Planlı oynamak
}
lesson-title = { $lesson ->
    [boxes] Kareler ve ek çizgiler
    [safe-lines] Güvenli çizgiler
    [give-least] En azını vermek
    [last-safe-line] Son güvenli çizgi
    [long-chains] Uzun zincirler
    [double-deal] Çifte ikram
    [keep-control] Kontrolü korumak
    [loops] Halkalar
    [loop-first] Önce halkalar
    [chain-of-two] İki karelik zincir
    [take-all] Ne zaman hepsini almalı?
    [count] Kontrolü kim alır?
    [chain-rule] İlk oyuncuyken saymak
    [second-seat] İkinci oyuncuyken saymak
    [make-chain] Zincir yapmak
    [sacrifice] Feda
    [break-chain] Zinciri kırmak
    [behind] Gerideyken oynamak
    [unsettled] Hâlâ değişebilen yerler
    [three-by-three] 3×3 için bir plan
    [nimbers] Nim sayıları
   *[five-by-five] 5×5 için bir plan
}
lesson-brief = { $lesson ->
    [boxes] Bir karenin dördüncü kenarını çizersen kare senin olur. Sonra yine sen çizersin. Dördünü de al.
    [safe-lines] Bir karenin üçüncü kenarını çizen, onu rakibe verir. <safe-line>Güvenli çizgi</safe-line> hiçbir karenin üçüncü kenarı olmaz.
    [give-least] <safe-line>Güvenli çizgi</safe-line> kalmadı, bana bir zincir <open>açmak</open> zorundasın. En kısasını aç.
    [last-safe-line] <safe-line>Güvenli çizgisi</safe-line> kalmayan, bir zincir <open>açmak</open> zorundadır. Bana hiç güvenli çizgi bırakmayanı çiz.
    [long-chains] Üç ya da daha çok karelik <chain>zincire</chain> <long-chain>uzun zincir</long-chain> denir. İçinde yeşil çizgi olana dokun.
    [double-deal] Üçünü de alırsan altı karelik zinciri <open>açmak</open> zorunda kalırsın. Yalnızca birini al, sonra öbür ucu çizip ikisini bana bırak.
    [keep-control] Her zinciri ben açmak zorunda kaldıkça <control>kontrol</control> sendedir. Sonuncusu dışında her zincirde <double-deal>çifte ikram</double-deal> yaparak onu koru.
    [loops] <loop>Halkada</loop> <double-deal>çifte ikram</double-deal> yaparken dört kare bırakılır. İkisini al, sonra son dördün ortasını çiz.
    [loop-first] Uzun bir şey açmak zorundasın. <loop>Halkayı</loop> aç: orada <double-deal>çifte ikram</double-deal> bana iki değil, dört kareye mal olur.
    [chain-of-two] İki karelik zinciri ucundan açarsan onu sana <double-deal>geri verebilirim</double-deal>. Ortasından aç.
    [take-all] <double-deal>Çifte ikramın</double-deal> bir bedeli var ve burada kazandıracağı kareler buna değmez. Hepsini al.
    [count] 16 nokta ile 2 <long-chain>uzun zincir</long-chain> 18 eder. Toplam çiftse <control>kontrolü</control> A alır, tekse B. Peki burada kim alır?
    [chain-rule] İlk sen başladın, bu yüzden 3×3 tahtada uzun zincir <count>sayımı</count> çift olmalı. Tahtayı ikiye böl.
    [second-seat] Şimdi sen B’sin. 3×3 tahtada <count>sayım</count> tek olmalı, o yüzden iki değil, bir <long-chain>uzun zincir</long-chain> yap.
    [make-chain] Sana iki <long-chain>uzun zincir</long-chain> gerek ama yalnızca bir tane var. Tek bir çizgiyle ikincisini yapabilirsin.
    [sacrifice] Hangi <safe-line>güvenli çizgiyi</safe-line> çizersen çiz, uzun zinciri sen açarsın. <sacrifice>Bir kare feda edersen</sacrifice> ben açmak zorunda kalırım.
    [break-chain] Sen B’sin ve iki kare büyüyüp ikinci bir <long-chain>uzun zincir</long-chain> olmak üzere. Büyümeden <sacrifice>onları feda et</sacrifice>.
    [behind] <control>Kontrolü</control> ben alacağım ama kısa zincirler ve <loop>halkalar</loop> bana az kazandırır. Uzun zincirleri küçük tutan çizgiyi çiz.
    [unsettled] Bir <long-chain>uzun zincir</long-chain> kesin, sana ise iki tane gerek. Sonu henüz belli olmayan <region>bölgeye</region> çiz.
    [three-by-three] 3×3 tahtada B bir <long-chain>uzun zincir</long-chain> ister, A ise iki. Sen B’sin: sayıyı birde tut.
    [nimbers] Her <region>bölgede</region> <nimber>nim sayısı</nimber> yazıyor. İki eşit sayının toplamı 0 eder; *1, *2 ve *3 içinden ikisinin toplamı üçüncüyü verir. Toplamı 0 bırak.
   *[five-by-five] 5×5 tahtada 36 nokta var, yani A <count>sayımın</count> çift olmasını ister, B ise tek. Sen A’sın: iki uzun zincir yap.
}
lesson-task = { $lesson ->
    [boxes] Alabildiğin bütün kareleri al.
    [safe-lines] Bir <safe-line>güvenli çizgi</safe-line> bul.
    [give-least] Her <chain>zincire</chain> baştan sona bak ve bana olabildiğince az ver.
    [last-safe-line] Bana hiç <safe-line>güvenli çizgi</safe-line> bırakma.
    [long-chains] Her <long-chain>uzun zincire</long-chain> dokun.
    [double-deal] İkisi dışında hepsini al ve sıradaki zinciri bana <open>açtır</open>.
    [keep-control] Son zincire kadar <control>kontrolü</control> koru.
    [loops] Bir <loop>halka</loop> açtım. <control>Kontrolü</control> koru.
    [loop-first] <control>Kontrolü</control> bana olabildiğince pahalıya mal et.
    [chain-of-two] Bana <double-deal>geri veremeyeceğim</double-deal> iki kare ver.
    [take-all] Kalanları say. <double-deal>Çifte ikram</double-deal> bedeline değer mi?
    [count] Noktalarla <long-chain>uzun zincirleri</long-chain> topla. <loop>Halkalar</loop> sayılmaz.
    [chain-rule] İlk oyuncu sensin. Uzun zincir <count>sayımını</count> çift yap.
    [second-seat] İkinci oyuncu sensin. Uzun zincir <count>sayımını</count> tek yap.
    [make-chain] <count>Sayım</count> çift olmalı. Bir <long-chain>uzun zincir</long-chain> daha yap.
    [sacrifice] Güvenli oynarsan kaybedersin. <sacrifice>Feda edeceğin</sacrifice> kareyi bul.
    [break-chain] <count>Sayım</count> tek olmalı. İkinci bir <long-chain>uzun zincirin</long-chain> oluşmasını engelle.
    [behind] <control>Kontrolü</control> bana bırak ama kazanmama yetmesin.
    [unsettled] Kesinleşen zincirleri <count>say</count>. Sonra gerisini işine geldiği gibi belirle.
    [three-by-three] A isen iki <long-chain>uzun zincir</long-chain> hedefle, B isen bir.
    [nimbers] Tek bir çizgi, bölgeyi daha küçük herhangi bir <nimber>nim sayısına</nimber> indirebilir. Toplamı 0 bırak.
   *[five-by-five] A isen <count>sayımı</count> çift yap, B isen tek.
}
lesson-praise = { $lesson ->
    [boxes] Art arda alınan karelere <chain>zincir</chain> denir.
    [safe-lines] <safe-line>Güvenli çizgi</safe-line> olduğu sürece kare vermen gerekmez.
    [give-least] Bir kare verdin, şimdi ben sana bir zincir <open>açmak</open> zorundayım.
    [last-safe-line] Sona doğru, her çizginin geriye hangi <safe-line>güvenli çizgileri</safe-line> bırakacağına bak.
    [long-chains] Oyunların çoğu <long-chain>uzun zincirlerde</long-chain> kazanılır.
    [double-deal] İşte <double-deal>çifte ikram</double-deal>: iki kare bana, sıradaki zincir sana.
    [keep-control] Her <double-deal>çifte ikram</double-deal> iki kareye mal olur. Son zincirde hepsini al.
    [loops] Dört kare yüksek bir bedel. Önce karşılığında ne alacağını say.
    [loop-first] Yalnızca uzunlar kaldıysa çoğu zaman <loop>halkayı</loop> açmak en iyisidir.
    [chain-of-two] Ortasından açılan iki karelik zincirde <double-deal>çifte ikram</double-deal> yapılamaz.
    [take-all] <control>Kontrolün</control> bedelini yalnızca daha fazlasını kazandıracaksa öde.
    [count] <count>Sayım</count>, <control>kontrolü</control> kimin alacağını oyun bitmeden çok önce söyler.
    [chain-rule] İlk oyuncu, noktalarla <long-chain>uzun zincirlerin</long-chain> toplamı çift olsun ister.
    [second-seat] İkinci oyuncu, noktalarla <long-chain>uzun zincirlerin</long-chain> toplamı tek olsun ister.
    [make-chain] <count>Sayım</count> sana uymuyorsa bir uzun zincir daha işi tersine çevirir.
    [sacrifice] <control>Kontrol</control> için bir kare küçük bir bedeldir.
    [break-chain] Daha kısayken verilen zincir <count>sayıma</count> hiç girmez.
    [behind] <control>Kontrol</control> sende değilse zincirleri kısa tut ve <loop>halkalar</loop> yap.
    [unsettled] Kesinleşenleri say, <count>sayımın</count> hâlâ değişebileceği yerde oyna.
    [three-by-three] 3×3 tahtada A boydan boya duvar örer, B ise tek bir zinciri kıvrıla kıvrıla sürdürür.
    [nimbers] <nimber>Nim sayılarının</nimber> toplamı 0. Her çizgimden sonra yine 0 yaparsan <control>kontrol</control> sende olur.
   *[five-by-five] Büyük tahtayı bölgelere ayır ve her birindeki uzun zincirleri <count>say</count>.
}
cause-left-boxes = Alabileceğin bir kare vardı. Şimdi { $boxes ->
    [one] onu ben alabilirim.
   *[other] ben { $boxes } kareye kadar alabilirim.
}
cause-declined-in-vain = Bana { $handout } kare bıraktın ama bu yalnızca { $buys } kare kazandırıyor. Burada hepsini almak daha kârlı.
cause-declined-for-nothing = Bana { $handout } kare bıraktın ama bu hiçbir şey kazandırmıyor. Burada hepsini almak daha kârlı.
cause-declined-badly = Bu <double-deal>çifte ikram</double-deal> olmadı: o { $handout } kareyi ister alırım, ister sana geri veririm.
cause-took-the-last = Son kareleri aldın, şimdi { $boxes } karelik { $kind ->
    [loop] <loop>halkayı</loop>
   *[chain] <chain>zinciri</chain>
} açmak zorundasın.
cause-gave-boxes = Bu çizgi bana { $boxes ->
    [one] bir kare
   *[other] { $boxes } kare
} veriyor, oysa hâlâ <safe-line>güvenli çizgin</safe-line> vardı.
cause-gave-more = Bu çizgi bana { $boxes } kare veriyor. Yalnızca { $fewer ->
    [one] bir kare
   *[other] { $fewer } kare
} verebilirdin.
cause-opened-two-at-end = Bu ikisini ucundan açtın, ben de <double-deal>geri veriyorum</double-deal>. Şimdi yine sen çizmek zorundasın.
cause-chain-before-loop = <chain>Zincirde</chain> <double-deal>çifte ikram</double-deal> bana yalnızca iki kareye mal olur. <loop>Halkada</loop> dört kareye mal olurdu.
cause-missed-sacrifice = Güvenli oynayınca ilk <long-chain>uzun zinciri</long-chain> açmak sana kalıyor. { $boxes ->
    [one] Bir kare
   *[other] { $boxes } kare
} <sacrifice>feda etmenin</sacrifice> tam zamanıydı.
cause-count = Böylece { $chains } <long-chain>uzun zincir</long-chain> oluşur. <count>Sayımın</count> { $parity ->
    [even] çift
   *[odd] tek
} olması bana yarar, yani <control>kontrolü</control> ben alırım.
cause-runs-out = Önce senin <safe-line>güvenli çizgilerin</safe-line> bitiyor, bu yüzden bana bir zincir <open>açmak</open> zorundasın.
cause-loses-control = Şimdi { $boxes } karelik { $kind ->
    [loop] <loop>halkayı</loop>
   *[chain] <chain>zinciri</chain>
} açmak zorundasın ve <control>kontrol</control> bende.
cause-short-chains = Kısa <chain>zincirlerden</chain> artık sana { $own }, bana { $other } kare düşüyor. Daha iyi bir pay alabilirdin.
cause-chains-grow = <control>Kontrolü</control> zaten ben alıyorum ama <long-chain>uzun zincirlerin</long-chain> { $instead } yerine { $boxes } kare olmasına izin verdin.
cause-chains-shrink = <control>Kontrol</control> hâlâ sende ama <long-chain>uzun zincirlerinde</long-chain> { $instead } yerine { $boxes } kare var.
cause-cheap-control = <control>Kontrolü</control> zaten ben alıyorum ama artık ucuza. Daha çok <loop>halka</loop> ya da zincir bana bedel ödetirdi.
cause-dear-control = <control>Kontrol</control> hâlâ sende ama artık daha pahalı: her zincir için iki, her <loop>halka</loop> için dört kare.
quiz-long-chains = Her <long-chain>uzun zincire</long-chain> dokun.
quiz-favoured = { $dots } nokta var ve ilk A başladı. <count>Sayım</count> kime yarar?
slip-no-chain = O bir <chain>zincir</chain> değil. İki kenarı çizili kareleri ara.
slip-too-short = O zincirde yalnızca { $boxes ->
    [one] bir kare
   *[other] { $boxes } kare
} var. <long-chain>Uzun zincirde</long-chain> en az üç kare olur.
slip-loop = O bir <loop>halka</loop> ve halkalar sayılmaz.
slip-other-seat = O değil. { $dots } nokta ile { $chains } <long-chain>uzun zinciri</long-chain> topla. Toplam çiftse A’ya yarar, tekse B’ye.
nudge = { $nudge ->
    [take] Üç kenarı çizili bir kare ara.
    [weigh] Son kareleri almadan önce, ardından <open>açman</open> gerekecek kareleri say.
    [safe] Hâlâ bir <safe-line>güvenli çizgi</safe-line> var. İki yanındaki karelere de bak.
    [last-safe-line] Son <safe-line>güvenli çizgiyi</safe-line> kim çizecek? Onu mutlaka sen çiz.
    [count] Uzun zincirleri <count>say</count>. Hangi çizgi, sayılarını sana uygun hâle getirir?
    [control] İlk <long-chain>uzun zinciri</long-chain> bana açtıracak <safe-line>güvenli çizgiyi</safe-line> bul.
    [without-control] <control>Kontrolü</control> bana bırak ama pek işime yaramasın.
    [sacrifice] Hiçbir <safe-line>güvenli çizgi</safe-line> yeterince iyi değil. Neyi <sacrifice>feda edebilirsin</sacrifice>?
    [middle] İki karelik zinciri nereden <open>açtığın</open> önemli.
    [loop-first] <double-deal>Çifte ikram</double-deal> bana nerede en pahalıya mal olur?
    [least] Birini açmadan önce her <chain>zincirdeki</chain> kareleri say.
   *[area] İşaretli karelere dikkatle bak.
}
term-name = { $term ->
    [chain] Zincir
    [safe-line] Güvenli çizgi
    [open] Zincir açmak
    [long-chain] Uzun zincir
    [double-deal] Çifte ikram
    [control] Kontrol
    [loop] Halka
    [count] Sayım
    [region] Bölge
    [nimber] Nim sayısı
    [deciding] Kritik çizgi
   *[sacrifice] Feda
}
term-meaning = { $term ->
    [chain] Her birinin iki kenarı çizili, koridor gibi birbirine bağlı kareler. Biri gidince hepsi gider.
    [safe-line] Hiçbir karenin üçüncü kenarı olmayan, yani rakibe hiçbir şey vermeyen çizgi.
    [open] Bir zincirin içine çizgi çizmek. Rakip o zaman zincirin bütün karelerini alabilir.
    [long-chain] Üç ya da daha çok karelik zincir. Onu alan, son iki kareyi her zaman bırakabilir.
    [double-deal] Zincirin öbür ucunu çizerek son iki kareyi bırakmak. Onları alan yine çizmek ve sıradaki zinciri açmak zorunda kalır.
    [control] Her uzun zinciri rakibin açmak zorundaysa kontrol sendedir. Çifte ikramlarla onu korursun. Çoğu zaman kazandırır ama her zaman değil.
    [loop] Uçları birleşmiş zincir. Halkada çifte ikram yaparken iki değil, dört kare bırakılır.
    [count] Halkalar dışındaki uzun zincirlerin sayısı. Buna noktaları ekle: toplam çiftse kontrolü ilk oyuncu alır, tekse ikinci. Yani ilk oyuncu sayımın 3×3 ve 5×5 tahtada çift, 4×4 tahtada tek olmasını ister. Bir çizgi aynı anda iki kare kapattıysa durum tersine döner.
    [region] Çizilmiş çizgilerle tahtanın geri kalanından ayrılmış kareler. Bir bölgedeki çizgi, başka bölgede hiçbir şeyi değiştirmez.
    [nimber] Bir bölgenin kontrol savaşındaki değeri: 0, *1, *2 gibi. Eşit olanlar birbirini götürür ve *1 + *2 = *3 eder. Toplamı 0 bırakırsan kontrol sende olur.
    [deciding] Galibiyetini ya da beraberliğini koruyan çizgi. Onun kadar mantıklı görünen bir başkası bu fırsatı kaçırırdı.
   *[sacrifice] Sonradan daha çok kazanmak için, güvenli çizgi varken bir iki kare vermek.
}
puzzles = Bulmaca
puzzle = Bulmaca
keep-going = Devam et
rated-puzzles = Seviyene göre
rated-at = Puan: { $rating }
by-theme = Konular
last-tried = Son denenen
not-solved = Henüz çözülmedi.
credit = { $credit ->
    [unaided] İlk denemede çözüldü!
    [after-mistake] Bir hatadan sonra çözüldü.
   *[helped] Yardımla çözüldü.
}
daily-puzzle = Günün bulmacası
solve = Çöz
puzzle-brief = Sen { $letter } oyuncususun. { $goal ->
    [tie] Kazanamazsın ama hâlâ berabere kalabilirsin. Yolunu bul.
    [best] Daha iyi bir çizgi bul.
   *[win] Kazanmanın yolunu bul.
}
puzzle-theme = Konusu: { $topic }.
exercise-unchecked = Çizgilerin denetlenemediği için bu deneme sayılmaz.
exercise-go-on = Buraya kadar doğru. Sırada ne var?
streak = { $days ->
    [0] Henüz seri yok
   *[other] { $days } günlük seri
}
best = rekor { $best }
daily-due = Günün bulmacası seni bekliyor
day-to-come = O günün bulmacası daha gelmedi.
not-a-date = Bu bağlantıda 2027-01-07 gibi bir tarih yok.
daily-five = Günün beşlisi
daily-five-note = Sana özel
daily-five-done = Bugünlük tamam!
weakest-theme = En zayıf konun · { $solved }
sprint = Depar
sprint-note = Üç dakika
sprint-rules = Üç dakikada çözebildiğin kadar çöz. Bulmacalar gitgide zorlaşır, üçüncü yanlışında depar biter.
sprint-miss = Olmadı. Doğrusu yeşil çizgiydi.
sprint-score = Çözülen: { $score }. Yanlış: { $misses }.
sprint-over = { $score } bulmaca çözdün. Rekorun { $best }.
sprint-record = { $score } bulmaca çözdün. Bu yeni rekorun!
its-game = Oyunu gör
mistake-origin = Rakip: { $name }, { $date }.
on-paper = Kâğıt üstünde
print = Yazdır
print-puzzles = Bulmaca yazdır
print-paper = Noktalı kâğıt yazdır
print-failed = Yazdırılamadı.
print-study-note = Yorum yazılmış her konum bir bulmaca olur. Hiç yorum yoksa baktığın konum bulmaca olur.
sheet-theme = Konu
sheet-number = Sayfa (en kolayı 1)
sheet-title = Kare Kapmaca: { $topic }, sayfa { $number }
sheet-answers = Yanıtlar. { $title }
sheet-task = { $goal ->
    [tie] { $letter } oynar ve berabere kalır.
    [best] { $letter } oynar. En iyisi hangisi?
   *[win] { $letter } oynar ve kazanır.
}
calendar = Takvim
calendar-note = Bulmacasını açmak için bir gün seç. Yalnızca kendi gününde çözülen bulmaca seriye sayılır. Çember, hata ya da yardım demektir.
my-mistakes = Hatalarım
mistakes-looking = Bakılıyor…
mistakes-due = { $count ->
    [0] Bugün yok
   *[other] { $count } tane bekliyor
}
mistakes-note = Bilgisayara karşı bir çizgi sana galibiyeti, beraberliği ya da çok sayıda kareyi kaybettirirse o konum, sen doğru çizgiyi bulana dek buraya gelir.
mistakes-examining = Son oyunlarına bakılıyor…
mistakes-waiting = { $count ->
    [one] Bir tane daha gelecek:
   *[other] { $count } tane daha gelecek. İlki:
} { $date }.
mistakes-none = Yeniden denenecek bir şey yok. Bir oyun oyna, sonra buraya bak.
mistake-title = { $size }: { $goal ->
    [best] daha iyi bir çizgi bul
    [tie] beraberliği kurtar
   *[win] galibiyeti bul
}
lesson-named = Ders: { $lesson }
its-lesson = Ders
mistake-brief = Kırmızı çizgiyi ({ $line }) çizip { $goal ->
    [tie] beraberliği
   *[win] galibiyeti
} kaçırmıştın. Şimdi bulabilir misin?
mistake-brief-boxes = Kırmızı çizgiyi ({ $line }) çizip kare kaybetmiştin. Şimdi en iyisini bulabilir misin?
mistake-found = Buldun! Bir dahaki sefere kaçırmazsın.
mistake-returns = İşte o çizgi. Kendi başına bulman için başka bir gün yine gelecek.
topic-name = { $topic ->
    [double-deal] Çifte ikram
    [loops] Halkalar
    [control] Kontrol savaşı
    [sacrifice] Fedalar
   *[opening] Zincir açmak
}
solved = Çözüldü
try-again = Yine dene
show-answer = Göster
see-all = Tümünü gör

wins-title = Galibiyet
win-count = { $wins } galibiyet
head-to-head = Teke tek
no-head-to-head = Bir oyun bitirince o oyuncuya karşı skorun burada görünür.
games = Oyunlar
all-games = Tüm oyunlar
no-games = Oynadığın oyunlar, sen silene dek burada saklanır.

how-to-play = Nasıl oynanır
about = Hakkında
version = Sürüm { $version }
licences = Lisanslar
help-rules =
    Oyuncular sırayla iki komşu nokta arasına birer çizgi çizer.
    Bir karenin dördüncü kenarını çizersen, diğer üçünü kim çizmiş olursa olsun kare senindir.
    Bir kare kapatınca bir çizgi daha çizmek zorundasın. Kare almak ise hiçbir zaman zorunlu değildir.
    Bütün çizgiler çizilince en çok karesi olan kazanır.
help-tips-title = Püf noktaları
help-tips =
    Kenarları say. Üçüncü kenar, kareyi rakibe verir.
    Çizginin iki yanına da bak. Çizgilerin çoğu iki kareye aittir.
    Zincire baştan sona bak. Bir kareyi açarsan ona bağlı bütün kareleri vermiş olursun.
    Uzun zincirin son iki karesini bırakırsan sıradakini rakibin açmak zorunda kalır. Buna çifte ikram denir; nasıl yapıldığını Öğren bölümündeki dersler gösterir.
help-levels-title = Seviyeler
level-help = { $level ->
    [easy] Alabiliyorsa kare alır, yoksa rastgele çizer. Sen güvenli çizgiler çiz, kareleri sana kendisi verir.
    [hard] Çifte ikramı bilir ve son 16 çizgide kusursuzdur. Ondan önce uzun zincirleri saymaz, o yüzden kontrolü erken al.
    [expert] Güvenli çizgiler azalınca kontrol savaşını sonuna kadar görür. Uzun zincirleri, o daha sayamadan istediğin gibi kur.
    [master] 2×2 ve 3×3 tahtada kusursuz oynar, o yüzden kazanan tarafı seç. Boş 4×4 tahtada en fazla berabere kalabilirsin. 5×5 tahtada zayıf yanı açılışıdır. Daha büyük tahtalarda ilk çizgiden itibaren kontrol için savaşır.
   *[medium] Güvenli çizgiler çizer ve en az kareyi verir. Her zaman hepsini aldığı için çifte ikrama yenilir.
}
help-controls-title = Kullanım
help-controls =
    Bir çizginin yakınına dokun ya da noktadan noktaya sürükle. Vazgeçmek için tahtanın dışına kaydır.
    Kareleri art arda almak için parmağını açık zincir boyunca kaydır. Büyük tahtada sürükleyerek gez, iki parmakla yakınlaştır.
    Ok tuşları, Home, End ve Tab çizgiler arasında gezdirir. Enter ya da Boşluk çizer, D konumu anlatır, Escape tahtadan çıkar.
    Ctrl+Z ya da ⌘Z geri alır.
help-questions-title = Sorular
help-questions =
    Galibiyetim neden sayılmadı?
    Yalnızca bir kişinin bir bilgisayara karşı, Geri al, İpucu ya da Zincirler kullanmadan aldığı galibiyetler sayılır.
    Bilgisayar neden bana iki kare bıraktı?
    Buna çifte ikram denir. Onları alınca yine çizmek ve sıradaki zinciri ona açmak zorunda kalırsın.
    Yanlışlıkla baştan başlattım. Oyunum gitti mi?
    Hayır. “Son oyunu geri getir” düğmesine bas ya da onu Oyna bölümündeki “Oyunların” listesinde bul.
    İncelemedeki sayılar ne anlama geliyor?
    Her sayı, sonrasında kimse hata yapmazsa o çizginin kaç kare farkla kazandıracağını (+) ya da kaybettireceğini (−) gösterir.
    Bir çocukla bir yetişkin nasıl adil bir oyun oynar?
    Yeni oyun ekranında birine birkaç kare avans ver. Bir iki oyundan sonra uygulama kaç kare vereceğini önerir.
    Oyun için internet gerekir mi?
    Hayır. Hesap da reklam da yoktur ve internete hiçbir şey yüklenmez.

store-subtitle = Oyna, inceliklerini öğren
store-summary = Çizgi çiz, kareleri kap, oyunun inceliklerini öğren. İnternetsiz ve reklamsız.
store-keywords = nokta,kutu,kare,çizgi,kalem,kağıt,strateji,bulmaca,internetsiz,iki kişilik,zeka oyunu
store-description =
    Oyuncular sırayla iki noktayı birleştirir. Karenin dördüncü kenarını çizen onu kapar. Bir çocuk on saniyede öğrenir, stratejisi ise bir ömre yeter.
    Uykucu Düğme’den Usta’ya kadar 23 rakiple oyna. Farklı şekillerdeki 48 tahtada Yolculuk’a çık. Arkadaşlarınla aynı cihazda ya da istediğin sohbet uygulamasından bağlantıyla oyna.
    Kısa dersler zincirleri, kontrolü ve çifte ikramı öğretir. Her gün yeni bir bulmaca gelir; inceleme de bir dahaki sefere ne deneyeceğini gösterir.
    İnternetsiz çalışır. Hesap yok, reklam yok, internete hiçbir şey yüklenmez.
