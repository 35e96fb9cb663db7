# Language: Bahasa Indonesia
# Model-translated from en.ftl.

title = Titik dan Kotak

you = Kamu
computer = Komputer
coach = Pelatih
player-lettered = Pemain { $letter }
player-count = { $count } pemain
other-player = pemain lain
guest = Tamu
me = Aku
name = Nama
face = Wajah
colour = Warna
face-name = { $face ->
    [bear] Beruang
    [rabbit] Kelinci
    [fox] Rubah
    [owl] Burung Hantu
    [frog] Katak
    [dog] Guguk
    [mouse] Tikus
    [pig] Babi Cilik
    [lion] Singa
    [chick] Anak Ayam
    [robot] Robot
   *[cat] Kucing
}
colour-name = { $colour ->
    [amber] Kuning tua
    [green] Hijau
    [pink] Merah muda
    [violet] Ungu
    [cyan] Toska
    [lime] Hijau muda
    [slate] Abu-abu
   *[blue] Biru
}
who-is-playing = Siapa yang main?
who-so-far = Siapa yang main selama ini?
switch = Ganti
switch-from = { $name }: ganti ke orang lain
add-person = Tambah orang
edit-person = Ubah nama dan wajah: { $name }
name-and-face = Nama & wajah
people-note = Setiap orang punya rating, pelajaran, dan teka-teki sendiri.
remove-person = Keluarkan
removed-people = Yang dikeluarkan
removed-note = Data mereka tidak hilang. Pilih satu untuk mengembalikannya.
done = Selesai

turn = { $who ->
    [you] Giliranmu
   *[other] Giliran { $name }
}
go-again = { $who ->
    [you] Dapat kotak! Jalan lagi
   *[other] { $name } jalan lagi
}
thinking = { $name } sedang berpikir…
wins = { $who ->
    [you] Menang, { $score }!
   *[other] Juara: { $name }, { $score }.
}
tie = Seri, { $score }.
with-help = { $result } Dibantu.
list-separator = {", "}
shared-first = { $names } dan { $last } juara bersama, { $score }.
lines-left = Sisa { $left }/{ $all } garis
wins-here = Menang { $wins }× di sini
wins-but-not-this = { $wins }, { $standing ->
    [weakened] tapi ini tidak: komputer macet
   *[helped] tapi ini tidak: dibantu
}
practice = Latihan
tally-against-computer = Sejauh ini: { $won }–{ $lost }{ $tied ->
    [0] {""}
   *[other] , seri { $tied }
}
tally-at-table = Sejauh ini: { $wins }{ $tied ->
    [0] {""}
   *[other] , seri { $tied }
}
play-again = Main lagi
bring-back = Pulihkan permainan tadi
take-the-rest = Ambil semua sisanya
first-turn = Ketuk di antara dua titik
skill-question = Atau pilih seberapa jago kamu
skill-name = { $skill ->
    [new] Pemula
    [good] Aku jago
   *[played] Pernah main
}
home = Keluar. Permainan tetap tersimpan
this-game = Permainan ini
next-opponent = Lanjut: { $name }
next-opponent-on = { $name } di { $size }
welcome-note = Belajar semenit saja
help-costs-win = Boleh! Tapi menang dengan Urungkan, Petunjuk, atau Rantai tidak dihitung, ya.
not-now = Nanti saja
undo-anyway = Tetap urungkan
hint-anyway = Lihat petunjuk
chains-anyway = Lihat rantai
computer-failed = Komputer macet. Ia bisa lanjut tanpa berpikir keras, tapi kemenangan tidak akan dihitung.
play-on = Lanjutkan
earned-win = { $wins ->
    [1] Kemenangan pertamamu atas { $level } di { $size }
   *[other] Kemenangan ke-{ $wins } atas { $level } di { $size }
}
earned-nothing = { $standing ->
    [weakened] Komputer macet, jadi tidak dihitung
    [unplayed] Ada yang belum dapat giliran, jadi tidak dihitung
    [practice] Ini latihan, jadi tidak dihitung
   *[helped] Kamu dibantu, jadi tidak dihitung
}
earned-tie = Kurang satu kotak lagi untuk menang
earned-repeat = Permainan ini sudah pernah selesai, jadi tidak dihitung
earned-loss = Ulasan menunjukkan apa yang bisa dicoba lain kali
earned-at-table = Kalian semua hebat
next-step = Lanjut: { $step }
next-swap = Gantian mulai
next-empty-board = Papan kosong
undo = Urungkan
restart = Ulangi
hint = Petunjuk
chains = Rantai
review = Ulasan
learn = Belajar
back = Kembali
close = Tutup
dismiss = Abaikan

board = Papan
line-name = { $direction ->
    [horizontal] { $name }, garis mendatar, baris { $row }, kolom { $column }
   *[vertical] { $name }, garis tegak, baris { $row }, kolom { $column }
}
line-safe = { $line }, aman
line-giving = { $line }, memberi lawan kotak
describe = Jelaskan posisi
describe-score = Skor: { $scores }.
describe-lines = Sisa garis: { $left }. Garis aman: { $safe }.
describe-offer = Kotak yang bisa diambil sekarang: { $boxes }, mulai dari { $line }.
describe-chain = { $boxes } kotak di { $line }
describe-chains = Rantai: { $list }.
describe-loops = Gelang: { $list }.
line-closing = { $boxes ->
    [1] { $line }, menutup satu kotak
   *[other] { $line }, menutup dua kotak
}
line-drawn = { $who ->
    [you] { $line }, ditarik olehmu
   *[other] { $line }, ditarik oleh { $name }
}
line-preset = { $line }, sudah ada sebelum permainan
line-valued = { $line }, selisih akhir { $margin }
box-open = Kotak, baris { $row }, kolom { $column }, { $sides } sisi sudah bergaris
box-owned = Kotak, baris { $row }, kolom { $column }, { $who ->
    [you] milikmu
   *[other] milik { $name }
}
box-place = baris { $row }, kolom { $column }
green-boxes = Kotak hijau: { $list }
chain-name = { $kind ->
    [loop] Gelang
   *[chain] Rantai
} { $boxes } kotak, dari baris { $row }, kolom { $column }
drew = { $who ->
    [you] Kamu menarik
   *[other] { $name } menarik
}: { $line }{ $boxes ->
    [0] {"."}
    [1] , dan menutup satu kotak.
   *[other] , dan menutup dua kotak.
}

play = Main
place-play = Main
new-game = Permainan baru
change = Ubah
your-even-match = Lawan seimbangmu
play-together = Main bersama
on-this-device = Di perangkat ini
invite-a-friend = Ajak teman
no-unfinished-games = Permainan yang kamu tinggalkan menunggumu di sini.
your-move = Giliranmu
move-of = Giliran { $name }
who-plays = Siapa yang main di sini?
goes-first = Jalan duluan
player-kind = { $kind ->
    [computer] Komputer
   *[person] Main di perangkat ini
}
swap = Tukar
add-player = Tambah
remove-player = Keluarkan pemain ini
other-board = Lain
head-start = Modal awal
no-head-start = Tak ada
head-start-boxes = Mulai dengan { $boxes } kotak
head-start-of = { $who ->
    [you] Kamu
   *[other] { $name }
} mulai dengan { $boxes } kotak
fewer-boxes = Kurangi satu kotak
more-boxes = Tambah satu kotak
should-be-even = Mestinya jadi seimbang
make-it-even = Seimbangkan: { $name } +{ $boxes }
more-choices = Jam dan garis awal
starting-lines = Garis awal
is-rated = Permainan ini dihitung untuk ratingmu.
level-of-five = Tingkat { $number }
computers-alike = Dengan tiga atau empat pemain, semua komputer main di tingkat yang sama, paling tinggi Sulit.
two-people = Teman
more = Lainnya
opponent = Lawan
level-capped = Main di tingkat Sulit jika pemainnya sebanyak ini
seat = Pihakmu
rows = Baris
columns = Kolom
start = Mulai
start-name = { $start ->
    [swedish] Swedia
    [icelandic] Islandia
    [quick] Cepat
   *[empty] Kosong
}
start-note = { $start ->
    [swedish] Seluruh tepi papan sudah bergaris.
    [icelandic] Tepi kiri dan bawah sudah bergaris.
    [quick] Sepertiga garis sudah ditarik secara acak.
   *[empty] Belum ada garis yang ditarik.
}

level-name = { $level ->
    [button] Kancing
    [pip] Cimol
    [easy] Mudah
    [poppy] Popi
    [fern] Pakis
    [juniper] Arbei
    [basil] Kemangi
    [olive] Zaitun
    [rook] Gagak
    [marlow] Marlo
    [hard] Sulit
    [quill] Pena
    [sage] Resi
    [wren] Pipit
    [otto] Otto
    [iris] Iris
    [expert] Ahli
    [onyx] Oniks
    [vega] Vega
    [atlas] Atlas
    [nova] Nova
    [master] Empu
   *[medium] Normal
}
level-style = { $level ->
    [button] Sering melewatkan kotak, apalagi saat papan ramai. Ambil yang terlewat.
    [pip] Asal tarik garis, kadang melewatkan kotak. Jangan tarik sisi ketiga.
    [easy] Mengambil kotak yang terlihat, tanpa pikir panjang. Tarik garis aman.
    [poppy] Cuma melihat dua garis sebelum jalan. Main aman, dan tunggu hadiahnya.
    [fern] Main aman sampai garis aman sulit dicari. Temukan yang terakhir.
    [juniper] Di awal tak memberi kotak, lalu asal membuka rantai. Buka yang terpendek.
    [basil] Memberi kotak tunggal dulu, tapi tak bisa membandingkan rantai. Hitunglah.
    [olive] Menghitung sampai tiga kotak, selebihnya bingung. Beri rantai terpendek.
    [rook] Menyisakan dua kotak hanya demi dapat sepuluh. Jaga rantai tetap pendek.
    [marlow] Memakai umpan ganda di rantai, tidak di gelang. Beri gelang, rebut kendali.
    [hard] Tahu umpan ganda, sempurna di 16 garis terakhir. Rebut kendali sejak awal.
    [quill] Menghitung akhir saat rantai dan garis aman tinggal sepuluh. Dahului dia.
    [sage] Melihat akhir saat rantai dan garis aman sisa 13. Hitung rantai panjang dulu.
    [wren] Rela memberi kotak demi kendali, tapi terlambat. Berkorbanlah lebih dulu.
    [otto] Melihat akhir dari jauh, tapi awalnya tanpa rencana. Rancang rantai panjang.
    [iris] Melihat lebih jauh dari Otto, tapi mulai tanpa rencana. Siapkan rencanamu.
    [expert] Berebut kendali, dan rela memberi kotak demi itu. Atur rantai sejak awal.
    [onyx] Melihat lebih jauh dari Ahli. Hanya garis-garis pertamanya yang lemah.
    [vega] Sempurna di paruh kedua permainan. Kalahkan di paruh pertama.
    [atlas] Berhitung jauh, tapi awalnya tanpa rencana. Coba papan besar.
    [nova] Berpikir seperti Empu, tapi tak sedalam itu. Rebut kendali sejak awal.
    [master] Tak pernah kalah di papan 4×4 kosong. Coba 5×5: awalnya ia harus menebak.
   *[medium] Main aman, memberi sedikit, tapi mengambil semua kotak. Pakai umpan ganda.
}
even-match = Seimbang
no-rating = Selesaikan { $games } permainan lagi melawan komputer di papan 4×4 atau 5×5 kosong untuk melihat ratingmu.
your-rating = Ratingmu
rating-course = { $games } permainan, antara { $low } dan { $high }
score-against = Menang { $won }, kalah { $lost }{ $tied ->
    [0] {""}
   *[other] , seri { $tied }
}
show-ratings = Tampilkan rating
earned-by-forfeit = Juara: { $name }
resign-costs-rating = Ratingmu akan turun.
stars-note = Tiga kemenangan pertamamu atas tiap lawan masing-masing berhadiah satu bintang.
wins-by-board = Menang per papan
resign = Menyerah
resign-warning = { $who ->
    [you] Permainan berakhir, dan kamu dianggap kalah.
   *[other] Permainan berakhir, dan { $name } dianggap kalah.
}
forfeits = { $how ->
    [time] { $who ->
        [you] Kamu kalah karena waktu habis.
       *[other] { $name } kalah karena waktu habis.
    }
   *[resigned] { $who ->
        [you] Kamu menyerah.
       *[other] { $name } menyerah.
    }
}
clock = Jam
clock-name = { $minutes ->
    [0] Mati
   *[other] { $minutes } mnt
}
clock-note = { $seconds ->
    [0] Dengan jam, yang kehabisan waktu kalah.
   *[other] Tiap garis menambah waktumu { $seconds } detik. Yang kehabisan waktu kalah. Komputer tidak memakai jam.
}

says-hello = { $level ->
    [button] Hoaam… eh, halo!
    [pip] Ayo, ayo, ayo!
    [easy] Hai! Pasti seru, nih.
    [poppy] Tangkap aku kalau bisa!
    [fern] Halo. Pelan-pelan saja, ya.
    [juniper] Hari yang cerah untuk main.
    [basil] Nah, masak apa kita?
    [olive] Satu, dua, tiga… siap!
    [rook] Punya yang berkilau?
    [marlow] Semua naik ke kapal!
    [hard] Tunjukkan kemampuanmu.
    [quill] Lembaran baru. Mari mulai.
    [sage] Duduklah, tarik napas.
    [wren] Burung kecil, rencana besar.
    [otto] Salam. Silakan duduk.
    [iris] Yang ini sudah kuincar.
    [expert] Tiap garis berarti. Mulailah.
    [onyx] Mulai.
    [vega] Siap lepas landas.
    [atlas] Mari petakan papan ini.
    [nova] Ayo nyalakan percikannya!
    [master] Selamat datang. Mari bermain.
   *[medium] Halo. Kita mulai?
}
says-own-run = { $level ->
    [button] Eh! Ini semua punyaku?
    [pip] Asyiiik! Kotak!
    [easy] Lihat, banyak kotak!
    [poppy] Pop, pop, pop!
    [fern] Wah, kebun kecilku tumbuh.
    [juniper] Seperti memetik buah!
    [basil] Nyam, porsi besar.
    [olive] Satu, dua, tiga, hitung terus!
    [rook] Berkilau! Semua punyaku.
    [marlow] Tangkapan yang bagus.
    [hard] Begitu caranya.
    [quill] Ini masuk catatanku.
    [sage] Sabar itu berbuah manis.
    [wren] Patuk, patuk, patuk!
    [otto] Sungguh memuaskan.
    [iris] Sedap dipandang.
    [expert] Terkumpul rapi.
    [onyx] Milikku.
    [vega] Rasi bintang baru!
    [atlas] Tanah baru di petaku.
    [nova] Duar! Reaksi berantai!
    [master] Terima kasih.
   *[medium] Kuambil, ya. Terima kasih.
}
says-your-run = { $level ->
    [button] Lho, kotaknya ke mana?
    [pip] Wah, lagi, dong!
    [easy] Asyik, kamu dapat banyak!
    [poppy] Hei, itu incaranku!
    [fern] Panen yang indah.
    [juniper] Keranjangmu makin penuh.
    [basil] Sisakan buatku, dong!
    [olive] Aku sampai lupa hitungan.
    [rook] Kaok! Hartaku!
    [marlow] Jalamu penuh.
    [hard] Hm. Boleh juga.
    [quill] Ini harus kucatat.
    [sage] Sungai mengalir ke arahmu.
    [wren] Buluku sampai berdiri.
    [otto] Amboi! Bagus sekali.
    [iris] Nah, itu memikat mataku.
    [expert] Diambil dengan bersih.
    [onyx] Kucatat.
    [vega] Semuanya bersinar untukmu.
    [atlas] Kamu merebut tanah baru.
    [nova] Wow, kembang api!
    [master] Ambilan yang bagus.
   *[medium] Borongan yang bagus.
}
says-won = { $level ->
    [button] Aku menang? Masa, sih?
    [pip] Hore! Lagi?
    [easy] Seru, ya. Sekali lagi?
    [poppy] Jreng-jreng!
    [fern] Tumbuhnya subur, ya.
    [juniper] Manis! Makasih sudah main.
    [basil] Matangnya pas.
    [olive] Hitunganku cocok semua.
    [rook] Kubawa ke sarang, ah.
    [marlow] Berlabuh dengan selamat.
    [hard] Berlatihlah, lalu kembali.
    [quill] Maka tamatlah ceritanya.
    [sage] Tiap permainan adalah guru.
    [wren] Kecil-kecil cabai rawit!
    [otto] Sungguh elok, terima kasih.
    [iris] Indahnya pemandangan di sini.
    [expert] Mari kita ulas yang tadi.
    [onyx] Selesai.
    [vega] Misi tuntas.
    [atlas] Petanya sudah lengkap.
    [nova] Dahsyat!
    [master] Terima kasih atas permainannya.
   *[medium] Seru, terima kasih.
}
says-lost = { $level ->
    [button] Kamu menang! Saatnya bobo.
    [pip] Kamu berhasil! Lagi?
    [easy] Hebat, kamu menang!
    [poppy] Yah, aku tertangkap!
    [fern] Kamu bertangan dingin.
    [juniper] Semua milikmu, kamu pantas.
    [basil] Salut untuk kokinya.
    [olive] Pasti aku salah hitung.
    [rook] Sarangku kamu kuras!
    [marlow] Kapalku karam, Kapten.
    [hard] Salut. Kamu mengalahkanku.
    [quill] Ceritamu lebih bagus.
    [sage] Hari ini, kamulah gurunya.
    [wren] Terbangmu lebih tinggi!
    [otto] Saya angkat topi untukmu.
    [iris] Matamu lebih jeli dariku.
    [expert] Luar biasa. Sungguh.
    [onyx] Mengesankan.
    [vega] Kamulah bintangnya.
    [atlas] Jalanmu itu luput dari petaku.
    [nova] Sinarmu lebih terang!
    [master] Hormatku untukmu.
   *[medium] Seru. Kamu pantas menang.
}

shapes = Bentuk
shape = Bentuk
own-shape = Bentuk { $boxes } kotak
your-shapes = Bentukmu
surprise-me = Kejutkan aku
draw-a-shape = Gambar sendiri
change-shape = Ubah bentuk
shaping-note = Ketuk kotak untuk membuang, celah untuk mengisi.
take-box-out = Buang kotak di baris { $row }, kolom { $column }
put-box-back = Kembalikan kotak di baris { $row }, kolom { $column }
journey = Petualangan
journey-note = { $world } · Lanjut: { $stop }
journey-done = Semua bintang sudah kamu raih!
map = Peta
star-count = { $stars } bintang
stars-of-three = Bintang: { $stars } dari 3
stop-locked = Belum terbuka
against-name = Melawan { $name }.
goal-win = Menang
goal-boxes = { $boxes } kotak
no-stars-with-help = Main dengan bantuan tidak dapat bintang
earned-stars = { $boxes ->
    [0] Tiga bintang penuh!
   *[other] Total { $boxes } kotak untuk satu bintang lagi
}
world-name = { $world ->
    [garden] Kebun
    [harbour] Pelabuhan
    [wilds] Rimba
    [town] Kota
    [kingdom] Kerajaan
   *[space] Antariksa
}
world-idea = { $world ->
    [garden] Ambil kotak, dan tarik garis aman.
    [harbour] Beri lawan sesedikit mungkin.
    [wilds] Sisakan dua kotak agar dapat jauh lebih banyak.
    [town] Gelang tidak sama dengan rantai.
    [kingdom] Hitung rantai panjang, dan rebut kendali.
   *[space] Beri satu kotak di saat yang tepat.
}
shape-name = { $shape ->
    [plus] Plus
    [steps] Tangga
    [ring] Cincin
    [mushroom] Jamur
    [heart] Hati
    [flower] Bunga
    [tree] Pohon
    [butterfly] Kupu-kupu
    [boat] Perahu
    [duck] Bebek
    [anchor] Jangkar
    [lighthouse] Mercusuar
    [fish] Ikan
    [crab] Kepiting
    [octopus] Gurita
    [whale] Paus
    [dog] Anjing
    [cat] Kucing
    [turtle] Kura-kura
    [giraffe] Jerapah
    [rabbit] Kelinci
    [fir] Cemara
    [snake] Ular
    [elephant] Gajah
    [key] Kunci
    [cup] Cangkir
    [umbrella] Payung
    [car] Mobil
    [shirt] Baju
    [train] Kereta
    [bell] Lonceng
    [house] Rumah
    [flag] Bendera
    [sword] Pedang
    [shield] Perisai
    [diamond] Berlian
    [ghost] Hantu
    [crown] Mahkota
    [trophy] Piala
    [castle] Kastel
    [rocket] Roket
    [moon] Bulan
    [plane] Pesawat
    [saucer] UFO
    [robot] Robot
    [alien] Alien
    [star] Bintang
   *[sun] Matahari
}
stop-tip = { $stop ->
    [plus] Tutup satu kotak, dan kamu jalan lagi.
    [steps] Cari kotak yang sudah punya tiga sisi.
    [ring] Lubang di tengah bukan kotak.
    [mushroom] Usahakan tidak menarik sisi ketiga.
    [heart] Hitung sisinya sebelum menarik garis.
    [flower] Satu garis bisa menyentuh dua kotak. Cek keduanya.
    [tree] Main aman, dan tunggu hadiahnya.
    [butterfly] Tiap sayap menyimpan beberapa garis aman.
    [boat] Kalau harus memberi, beri sedikit saja.
    [duck] Paruhnya cuma satu kotak.
    [anchor] Telusuri rantai sampai ujung sebelum membukanya.
    [lighthouse] Buka rantai terpendek dulu.
    [fish] Awas ekornya.
    [crab] Kakinya murah, badannya mahal.
    [octopus] Hitung kotak di tiap lengan.
    [whale] Simpan tetes-tetes air untuk saat harus memberi.
    [dog] Sisakan dua kotak terakhir di rantai, lalu lihat.
    [cat] Dua kotak itu murah demi rantai berikutnya.
    [turtle] Pelan-pelan menjelang ujung tiap rantai.
    [giraffe] Siapa yang harus membuka leher panjang itu?
    [rabbit] Hanya rantai terakhir yang diambil sampai habis.
    [fir] Gagak memakai umpan ganda kalau hadiahnya besar.
    [snake] Potong-potong, atau menangkan utuh.
    [elephant] Jaga kendali, rantai demi rantai.
    [key] Umpan ganda di gelang harganya empat kotak.
    [cup] Awas gelang di sekeliling gagangnya.
    [umbrella] Berikan gelang dulu, baru rantai.
    [car] Tiap jendela bisa dikelilingi gelang.
    [shirt] Buka rantai dua kotak di tengahnya.
    [train] Pantaskah kendali dibayar empat kotak? Hitung dulu.
    [bell] Gelang membuat kendali mahal. Buatlah jika tertinggal.
    [house] Kadang lebih baik ambil semuanya.
    [flag] Hitung rantai panjang selagi tumbuh.
    [sword] Satu rantai di bilahnya, atau dua?
    [shield] Memberi kotak di awal bisa memenangkan hitungan.
    [diamond] Potong rantai jadi dua untuk mengubah hitungan.
    [ghost] Buat rencana dini. Otto melihat akhir dari jauh.
    [crown] Sambung dua rantai, hitungan pun berubah.
    [trophy] Bereskan satu bagian, lalu hitung yang lain.
    [castle] Tiap tembok yang kamu bangun menentukan satu rantai.
    [rocket] Ada cara menang di sini. Temukan sebelum Ahli.
    [moon] Ahli rela memberi kotak demi kendali. Dahului dia.
    [plane] Amati sayapnya satu per satu.
    [saucer] Vega tak pernah keliru di paruh kedua.
    [robot] Lehernya membagi papan jadi dua.
    [alien] Biarkan pilihanmu terbuka selama mungkin.
    [star] Sekali saja keliru, habislah. Jangan buru-buru.
   *[sun] Empu pun kalah di sini kalau mainmu tepat.
}

preferences = Pengaturan
sound = Suara
haptics = Getaran
motion = Animasi
chatter = Lawan bisa bicara dan berekspresi
line-help = Pembaca layar menyebutkan garis aman
undo-step = Yang diurungkan
undo-step-name = { $step ->
    [line] Garis
   *[turn] Giliran
}
theme = Tema
theme-name = { $theme ->
    [light] Terang
    [dark] Gelap
   *[system] Otomatis
}
language = Bahasa
language-of-system = Otomatis

copy-result = Salin hasil
copy-game = Salin permainan
share = Bagikan
share-result = Bagikan hasil
share-game = Bagikan permainan
share-failed = Tidak bisa dibagikan. Salin atau ekspor saja.
share-note = Tautan memuat seluruh permainan, dan terbuka di posisi ini. Tidak ada yang diunggah.
copy-link = Salin tautan
copy-record = Salin garis sebagai teks
copy-picture = Salin papan sebagai teks
share-picture = Bagikan gambar
save-picture = Simpan gambar
by-link = Main via tautan
link-games-note = Main lewat obrolan apa saja: tarik garismu, kirim tautannya, lalu buka tautan balasannya.
quick-is-short = Ini menghemat sepertiga pesan.
quick-is-shorter = Dengan awal cepat, pesannya lebih sedikit.
open-a-link = Tempel tautan
friend = Teman
link-first-line = Tarik garis pertama. Lalu kirim tautannya.
link-first-answer = Ketuk di antara dua titik. Lalu kirim balik tautannya.
link-decided = Hasilnya sudah pasti, jadi tak perlu tautan lagi.
name-in-link = Nama yang dikirim, kalau mau
send = Kirim
send-again = Kirim lagi
send-to-a-friend = Kirim ke teman
send-to = Kirim giliranmu ke { $name }
ask-for-rematch = Ajak { $name } tanding ulang
waiting-for-a-friend = Menunggu temanmu
waiting-for = Menunggu { $name }
not-sent = Belum dikirim
link-tell-result = Kirim tautannya, supaya temanmu tahu.
link-old = Itu tautan lama. Beginilah permainannya sekarang.
link-other-start = Tautan itu tidak dipakai: papan atau garis awalnya berbeda.
link-rewritten = Tautan itu tidak dipakai: garis ke-{ $number } diubahnya dari { $ours } menjadi { $theirs }.
link-not-yours = Tautan itu tidak dipakai: kamu tidak menarik garis ke-{ $number }, { $line }, di sini. Kalau kamu menariknya di tempat lain, buka dulu tautan terakhirmu sendiri.
link-cut-short = Ujungnya terpotong. Minta dikirim lagi.
link-no-puzzle = Hanya permainan dua pemain yang belum selesai yang bisa jadi teka-teki.
link-invitation = Yuk, main Titik dan Kotak denganku:
link-ending = Permainan Titik dan Kotak kita sudah selesai:
no-help-by-link = Petunjuk dan ulasan tersedia setelah permainan selesai.
show-code = Tampilkan kode pindai
code-title = Pindai kode ini
code-note = Temanmu cukup mengarahkan kamera ke sini, dan permainannya terbuka.
code-scanned = Temanku sudah dapat
rematch = Main ulang
games-score = Rekor { $won }–{ $lost }
open-in-app = Buka di aplikasi terpasang
shared-game = Permainan kiriman
continue-by-link = Lanjut via tautan
with-names = Kirim juga nama pemain
share-puzzle = Bagikan jadi teka-teki
puzzle-greeting = Bisakah kamu menemukan garis terbaik? Teka-teki Titik dan Kotak:
shared-puzzle-brief = Kamu pemain { $letter }. Temukan garis terbaik.
which-size = Teks ini tidak menyebut ukuran papan. Berapa ukurannya?
whose-box = Gambar ini tidak menyebut pemilik kotak { $square }. Milik siapa kotak tertutup yang tanpa huruf?
which-program = Ada dua program yang menulis teks seperti ini, dan keduanya cocok. Yang mana pembuatnya?
file-cut-short = Berkas ini terputus sebelum selesai.
bad-json = Berkas ini kelebihan atau kekurangan koma, tanda kutip, atau kurung di baris { $row }, kolom { $column }.
link-own = Itu tautanmu sendiri. Beginilah permainannya sekarang.
link-ready = Kirim tautannya, atau ketuk kode untuk menampilkannya.
link-sent = Kalau ada tautan balasan, bukalah.
link-greeting = Giliranmu di Titik dan Kotak:
copied-to-send = Tersalin. Tempel di obrolanmu.
link-unreadable = Tautan itu tidak membuka permainan. { $cause }
your-games = Permainanmu
no-such-games = Tidak ada permainan yang cocok dengan pilihan ini.
games-looking = Mencari di permainan lama…
filter-all = Semua
outcome = Hasil
status-name = { $status ->
    [won] Menang
    [tied] Seri
    [lost] Kalah
   *[unfinished] Belum usai
}
against-level = Melawan { $level }
against-people = Dengan teman
against-link = Via tautan
helped = Dibantu
delete-game = Hapus permainan ini
game-deleted = Permainan sudah dihapus.
variation-count = { $count } variasi
comment-count = { $count } komentar
copied = Tersalin.
copy-by-hand = Salin ini
copy-refused = Gagal menyalin. Pilih teks ini dan salin sendiri:
summary =
    Titik dan Kotak · { $setup }
    { $result }
    { $scores }
    { $tally }
under-way = Belum selesai
open-game = Buka permainan
open-label = Tempel permainan, tautan, atau seluruh pesan
open-file = Pilih berkas
picture-who-moves = Gambar ini tidak menyebut gilirannya. Giliran siapa?
read-as = { $form ->
    [link] Dibaca dari tautan
    [joined] Dibaca dari tautan trmph.com
    [picture] Dibaca dari gambar
    [dbl] Dibaca dari berkas .dbl
    [contest] Dibaca dari berkas lomba
    [message] Ditemukan dalam pesan
   *[record] Dibaca sebagai notasi
}
too-long = Terlalu panjang untuk sebuah permainan: batasnya { $limit } KB.
bad-encoding = Huruf dalam berkas ini tidak terbaca. Simpan sebagai UTF-8, lalu coba lagi.
no-game-found = Permainan tidak ditemukan. Permainan diawali ukurannya, seperti 3x3 b1 a2.
several-games = Ada lebih dari satu permainan, atau tautannya terpotong dua. Tempel satu permainan saja.
bad-row = “{ $text }” (baris { $row }) tidak cocok dengan baris di sekitarnya.
bad-piece = “{ $text }” (langkah { $place }) bukan garis yang masih kosong, atau memakai warna pemain yang salah.
bad-owner = Kotak { $square } perlu satu pemilik, A atau B, jika tertutup, dan tanpa pemilik jika terbuka.
open-note = Permainan yang dibuka hanya untuk latihan: tidak pernah dihitung sebagai kemenangan.
open = Buka
record-empty = Tidak ada yang bisa dibuka. Permainan diawali ukurannya, seperti 3x3.
record-fault = “{ $word }” (kata ke-{ $place }) { $fault ->
    [size] bukan ukuran. Permainan diawali ukurannya, seperti 3x3.
    [range] bukan papan antara 1x1 dan 10x10.
    [dot] adalah titik, bukan garis.
    [box] adalah kotak, bukan garis.
    [off] ada di luar papan.
    [twice] ditarik dua kali.
    [hole] bukan kotak di papan ini, jadi tidak bisa dibuang.
    [hole-twice] dibuang dua kali.
    [no-box] membuat papan tidak punya kotak.
    [no-side] bukan sisi kotak mana pun dalam bentuk ini.
    [name] bukan nama bertanda kutip dengan paling banyak 20 karakter.
    [bonus] bukan modal awal. Permainan dua pemain boleh punya satu, sebesar 1 sampai 100 kotak, seperti bonus=B3.
    [players] bukan jumlah pemain antara 2p dan 4p.
    [preset] tidak bisa disusun. Setelah quick, garis + harus aman. Susunan harus punya dua pemain dan pemilik untuk tiap kotak tertutup, seperti b2=A.
   *[word] bukan garis. Garis ditulis dengan huruf dan angka, seperti b1.
}

your-data = Datamu
data-note = Kemenangan, permainan, dan pengaturanmu tetap di perangkat ini. Tidak ada yang diunggah.
new-version = Versi baru sudah siap. Kamu mendapatkannya saat memuat ulang permainan.
privacy = Kebijakan privasi
privacy-policy =
    Titik dan Kotak tidak mengumpulkan apa pun tentangmu. Tidak ada akun, iklan, atau pelacakan, dan tidak ada yang diunggah.
    Nama, permainan, hasil, dan pengaturanmu hanya disimpan di perangkatmu. Ekspor atau hapus lewat Aku → Datamu.
    Kamu yang menentukan apa yang keluar dari perangkat. Tautan memuat permainannya. Tautan untuk main dengan teman juga memuat wajah pilihanmu, warnamu, angka acak yang mewakilimu, dan namamu jika kamu isi. Siapa pun yang punya tautan itu bisa membacanya.
    Di peramban, berkas permainan berasal dari situs yang kamu buka. Seperti situs mana pun, penyedianya melihat alamat internetmu dan alamat halaman, tapi tidak pernah melihat bagian setelah tanda #.
    Cadangan bawaan perangkatmu mungkin mencakup data permainan. Semua ini juga berlaku untuk anak-anak.
cannot-start = Titik dan Kotak tidak bisa dimulai. Perbarui perambanmu, atau di Android, aplikasi “Android System WebView”. Jika sudah terbaru, izinkan JavaScript dan muat ulang halaman.
export = Ekspor ke berkas
exported = Datamu sudah diekspor.
exported-in-part = Berkas ini hanya berisi permainan dan hasil terbarumu: sisanya tidak terbaca.
transferring = Sebentar…
downloading = Cari berkasnya di unduhanmu.
share-data = Bagikan berkas
export-failed = Berkas tidak bisa ditulis. Coba tempat lain.
load-failed = Sebagian permainan gagal dimuat. Coba lagi, atau muat ulang halaman.
import = Impor dari berkas
who-is-who = Ini siapa saja?
import-note = Sebutkan pemilik permainan ini, supaya masuk ke orang yang tepat.
who-is = { $name } di berkas ini adalah
who-is-unnamed = { $face } tanpa nama di berkas ini adalah
somebody-new = Orang baru
import-now = Impor
imported = Diimpor: { $list }.
imported-nothing = Tidak ada yang ditambahkan: kamu sudah punya semua isi berkas ini.
game-count = { $count } permainan
result-count = { $count } hasil
setting-count = { $count } pengaturan
deletion-count = { $count } penghapusan
import-too-large = Tidak ada yang diimpor: berkasnya lebih dari 256 MB.
import-damaged = Tidak ada yang diimpor: berkasnya rusak, atau bukan hasil ekspor permainan ini.
import-foreign = Tidak ada yang diimpor: berkasnya bukan dari Titik dan Kotak.
import-not-kept = Tidak ada yang diimpor: ruang tidak cukup, atau penyimpanan terkunci.
import-newer = Tidak ada yang diimpor: berkasnya dari versi yang lebih baru. Perbarui permainan dulu.
erase = Hapus dataku
erase-warning = Permainan, kemenangan, pelajaran, teka-teki, dan pengaturan semua orang dihapus dari perangkat ini. Tidak bisa diurungkan.
erase-confirm = Hapus semua
keep-data = Biarkan
erased = Datamu sudah dihapus.
erase-failed = Datamu gagal dihapus. Coba lagi.
save-failed = Penyimpanan penuh atau terkunci, jadi tak ada yang disimpan. Boleh terus main, tapi ekspor datamu sebelum keluar.
unsaved = Tak tersimpan
export-short = Ekspor
may-be-cleared = Peramban ini bisa menghapus permainanmu. Agar tidak hilang, pasang halaman ini, atau ekspor sesekali.
trouble-unreadable = Permainan dan hasil lamamu tidak terbaca. Muat ulang untuk mencoba lagi.
saving-again = Sudah bisa menyimpan lagi.
trouble-parts-lost = Sebagian data simpananmu rusak, dan sisanya tetap disimpan.
trouble-restored = Data simpananmu rusak, jadi dipakai salinan terakhir yang masih baik.
trouble-started-afresh = Data simpananmu rusak dan sudah disisihkan, jadi kamu mulai dari awal.
trouble-newer = Data simpananmu dari versi yang lebih baru, jadi tidak diubah dan tidak ada yang disimpan.
trouble-blocked = Penyimpanan diblokir, jadi tidak ada yang tersimpan saat kamu keluar.

looking = Mencari garis terbaik…
search-failed = Pelatih macet. Ini bukan salahmu.
search-too-old = Peramban ini terlalu usang untuk lawan yang lebih kuat dan pelatih. Perbarui peramban atau sistemmu.
no-chains = Belum ada rantai.
reason-take = Ambil kotaknya, lalu jalan lagi.
reason-take-the-rest = { $boxes ->
    [1] Ini kotak terakhir. Ambillah.
   *[other] Ini kotak-kotak terakhir. Ambil semuanya.
}
reason-take-all = Ambil semua { $boxes } kotak ini: menyisakan { $handout } hanya menghasilkan { $buys }.
reason-take-all-for-nothing = Ambil semua { $boxes } kotak ini: menyisakan { $handout } tidak menghasilkan apa-apa.
reason-take-then-decline = Ambil yang ini, tapi <double-deal>sisakan { $handout } kotak terakhir</double-deal>: nanti kamu untung { $buys } kotak.
reason-decline = <double-deal>Sisakan { $handout } kotak ini</double-deal>: { $other } lalu harus jalan, dan kamu untung { $buys } kotak.
reason-decline-for = <double-deal>Sisakan { $handout } kotak ini</double-deal>: { $other } lalu harus membuka { $kind ->
    [loop] <loop>gelang</loop>
   *[chain] <chain>rantai</chain>
} { $boxes } kotak.
reason-safe = Garis ini <safe-line>aman</safe-line>: tidak menjadi sisi ketiga kotak mana pun.
reason-count = Ini menghasilkan { $chains ->
    [1] satu
   *[other] { $chains }
} <long-chain>rantai panjang</long-chain>, dan <count>hitungan</count> { $parity ->
    [even] genap
   *[odd] ganjil
} menguntungkanmu.
reason-last-safe-line = Setelah ini, { $other } lebih dulu kehabisan <safe-line>garis aman</safe-line>.
reason-control = Setelah <safe-line>garis aman</safe-line> ini, dengan langkah terbaik { $other } membuka <long-chain>rantai panjang</long-chain> pertama.
reason-without-control = Kamu akan membuka <long-chain>rantai panjang</long-chain> pertama, tapi tetap dapat sebagian besar sisa kotak.
reason-sacrifice = <sacrifice>Korbankan</sacrifice> { $boxes ->
    [1] satu
   *[other] { $boxes }
} kotak: semua <safe-line>garis aman</safe-line> hasilnya lebih buruk.
reason-sacrifice-for-control = <sacrifice>Korbankan</sacrifice> { $boxes ->
    [1] satu
   *[other] { $boxes }
} kotak: dengan langkah terbaik, { $other } lalu membuka <long-chain>rantai panjang</long-chain> pertama.
reason-middle = Buka dua kotak ini di tengah, supaya tidak bisa <double-deal>dikembalikan</double-deal>.
reason-loop-first = Buka <loop>gelang</loop> dulu: <double-deal>umpan ganda</double-deal> di gelang harganya empat kotak, bukan dua.
reason-least = Tidak ada garis <safe-line>aman</safe-line>, dan yang ini memberi paling sedikit: { $boxes ->
    [1] satu
   *[other] { $boxes }
} kotak.
best-wins = Garis ini bisa membuatmu menang dengan selisih { $margin }.
best-ties = Dengan garis ini kamu bisa seri.
best-anyway = Tidak ada garis yang lebih baik dari ini.
best-guess = Masih terlalu dini untuk yakin, tapi sepertinya ini yang terbaik.
hint-gets-control = Ini memberimu <control>kendali</control>: kamu jadi punya balasan untuk setiap garis{ $regions ->
    [1] .
   *[other] {" "}di tiap <region>wilayah</region>.
}
hint-without-control = { $boxes ->
    [0] Sepertinya ini yang terbaik.
   *[other] Ambil yang tersedia.
} Lawan akan memegang <control>kendali</control>, jadi jaga rantai tetap pendek.
verdict-best = Tidak ada garis yang lebih baik.
verdict-costs = Akibatnya rugi { $boxes } kotak.
verdict-lost-win = Akibatnya rugi { $boxes } kotak, dan batal menang.
verdict-lost-tie = Akibatnya rugi { $boxes } kotak, dan batal seri.

previous = Mundur
next = Lanjut
mistakes = Kesalahan
lines-and-more = Lainnya
analysis = Analisis
all-lines = Tiap garis
stop-thinking = Berhenti berpikir
skip = Lewati
watch = Tonton
story-control = { $who ->
    [you] Kamu
   *[other] { $name }
} memegang <control>kendali</control> sejak garis ke-{ $number }, atau lebih awal.
review-for = Untuk { $name }
moments-looking = Memeriksa permainan…
moment-of = { $name }: { $title }
moment-title = { $cause ->
    [missed-box] Kamu melewatkan { $boxes ->
        [1] satu
       *[other] { $boxes }
    } kotak
    [gave-away] Kamu memberi lawan { $boxes ->
        [1] satu
       *[other] { $boxes }
    } kotak
    [gave-more] Kamu memberi lebih dari yang perlu
    [declined-in-vain] Kotak yang kamu sisakan tak sepadan
    [declined-badly] Caramu menyisakan kotak keliru
    [took-the-last] Kamu mengambil terlalu banyak kotak
    [opened-two-at-end] Kamu membuka dua kotak di ujungnya
    [chain-before-loop] Kamu membuka rantai, bukan gelang
    [missed-sacrifice] Tadi saatnya memberi satu kotak
    [count] Jumlah rantainya merugikanmu
    [runs-out] Garis amanmu habis lebih dulu
    [loses-control] Kamu kehilangan kendali
    [short-chains] Kamu rugi di rantai pendek
    [chains-grow] Kamu membiarkan rantai panjang tumbuh
    [chains-shrink] Rantai panjangmu memendek
    [cheap-control] Kamu membuat kendali jadi murah
    [dear-control] Kamu membuat kendali jadi mahal
   *[cost] Ada garis yang lebih baik
}
moment-why = { $cause ->
    [missed-box] Ada kotak yang sudah punya tiga sisi, dan kamu membiarkannya untuk { $other }.
    [gave-away] Garis merahmu menjadi sisi ketiga sebuah kotak, jadi { $other } bisa menutupnya.
    [gave-more] Tidak ada garis aman, tapi garis merahmu memberi { $other } lebih banyak daripada yang hijau.
    [declined-in-vain] <double-deal>Umpan gandamu</double-deal> lebih besar ruginya daripada untungnya.
    [declined-badly] Setelah garis merahmu, { $other } bisa memilih untuk mengembalikan kotak-kotak itu.
    [took-the-last] Kamu mengambil kotak-kotak terakhir, jadi harus <open>membuka</open> rantai berikutnya untuk { $other }.
    [opened-two-at-end] Akibatnya { $other } bisa <double-deal>mengembalikannya</double-deal>, dan kamu harus jalan lagi.
    [chain-before-loop] Di rantai, { $other } hanya membayar dua kotak untuk <double-deal>umpan ganda</double-deal>. Di <loop>gelang</loop>, empat.
    [missed-sacrifice] Setelah garis amanmu, kamu harus membuka <long-chain>rantai panjang</long-chain> pertama.
    [count] Setelah garis merahmu, <count>hitungan</count> rantai panjang memberi { $other } <control>kendali</control>.
    [runs-out] Setelah garis merahmu, { $other } bisa menarik <safe-line>garis aman</safe-line> terakhir.
    [loses-control] Setelah garis merahmu, kamu harus membuka <long-chain>rantai panjang</long-chain> pertama untuk { $other }.
    [short-chains] Setelah garis merahmu, { $other } dapat bagian lebih banyak dari <chain>rantai</chain> pendek.
    [chains-grow] <long-chain>Rantai panjang</long-chain> pasti jatuh ke { $other }, dan garis merahmu membuatnya makin panjang.
    [chains-shrink] <long-chain>Rantai panjang</long-chain> pasti jatuh ke tanganmu, dan garis merahmu membuatnya lebih pendek.
    [cheap-control] Setelah garis merahmu, { $other } cukup melepas lebih sedikit kotak untuk menjaga <control>kendali</control>.
    [dear-control] Setelah garis merahmu, kamu harus melepas lebih banyak kotak untuk menjaga <control>kendali</control>.
   *[cost] Garis hijau menghasilkan { $boxes ->
        [1] satu
       *[other] { $boxes }
    } kotak lebih banyak daripada garis merahmu.
}
moment-advice = { $cause ->
    [missed-box] Cari kotak yang punya tiga sisi sebelum menarik garis.
    [gave-away] Pilih garis yang tidak menjadi sisi ketiga kotak mana pun.
    [gave-more] Hitung kotak di tiap rantai, lalu berikan yang terpendek.
    [declined-in-vain] Hitung dulu sisanya. Di sini, ambil semuanya.
    [declined-badly] Untuk menyisakan kotak terakhir, tarik garis di ujung satunya.
    [took-the-last] Sisakan yang terakhir: tarik garis di ujung satunya saja.
    [opened-two-at-end] Buka dua kotak di tengahnya.
    [chain-before-loop] Buka gelang dulu.
    [missed-sacrifice] Cari hadiah kecil yang membuat lawan kebagian giliran membuka.
    [count] Hitung rantai panjang, lalu tambah satu atau kurangi satu.
    [runs-out] Menjelang akhir, hitung berapa garis aman yang tersisa setelah garismu.
    [loses-control] Sebelum menarik garis, hitung siapa yang akan membuka rantai panjang pertama.
    [short-chains] Hitung siapa yang dapat tiap rantai pendek, bergiliran.
    [chains-grow] Tanpa kendali, jaga rantai tetap pendek.
    [chains-shrink] Saat memegang kendali, biarkan rantai tumbuh.
    [cheap-control] Tanpa kendali, buat banyak rantai dan gelang.
    [dear-control] Saat memegang kendali, buat sedikit rantai saja, dan hindari gelang.
   *[cost] Pikirkan kelanjutan tiap garis sebelum menariknya.
}
moment-green = { $cause ->
    [missed-box] Lain kali, cari dulu kotak yang punya tiga sisi. Garis hijau mengambil kotaknya.
   *[gave-away] Lain kali, cari garis seperti yang hijau. Garis itu tidak memberi apa-apa.
}
moment-right = { $cause ->
    [missed-box] Kotak itu milikmu, dan kamu jalan lagi.
    [gave-away] Garis itu tidak memberi lawan apa-apa.
   *[other] Garis itu lebih baik daripada garismu tadi.
}
moment-wrong = Bukan yang itu
moment-threw-away = Garis ini membuatmu batal { $had ->
    [tie] seri
   *[win] menang
}.
moment-times = Ini terjadi { $times } kali dalam permainan ini.
moment-marks = Garis ke-{ $number }: yang merah { $line }, dan yang hijau { $better }.
no-moments = Tidak ditemukan kesalahan yang jelas.
praise-title = Yang sudah bagus
praise = { $merit ->
    [double-deal] Kamu menyisakan kotak-kotak terakhir sebuah rantai, dan <double-deal>umpan ganda</double-deal> itu tepat sekali.
    [sacrifice] Kamu <sacrifice>mengorbankan kotak</sacrifice> di sini, dan tidak ada garis yang lebih baik.
    [run] { $count ->
        [1] Kamu melihat satu kotak, dan mengambilnya.
       *[other] Kamu mengambil { $count } kotak dalam satu giliran.
    }
   *[safe-lines] { $count ->
        [1] Kamu menemukan garis yang tidak memberi lawan apa-apa.
       *[other] Kamu menemukan { $count } garis yang tidak memberi lawan apa-apa.
    }
}
praise-none = Kamu mau melihat lagi permainanmu. Begitulah cara jadi makin jago.
play-from-here = Main dari sini
review-slider = Garis yang ditarik
review-progress = Memeriksa garis { $judged } dari { $all }…
outlook-ahead = { $who ->
    [you] Kamu bisa menang dengan selisih { $margin }.
   *[other] { $name } bisa menang dengan selisih { $margin }.
}
outlook-tie = Tanpa kesalahan, hasilnya seri.
outlook-solving = Berpikir…
outlook-unknown = Masih terlalu dini untuk yakin.
guess-likely = Perkiraan: sepertinya { $who ->
    [you] kamu
   *[other] { $name }
} akan menang.
guess-close = Perkiraan: selisihnya bakal tipis.
guess-open = Masih terlalu dini untuk menebak.
worth-a-look = Cuma perkiraan: coba { $lines }.
guess-improving = Masih berpikir…
opening-choices = Angka menunjukkan hasil akhir garis itu, dan 0 berarti seri. Cerminannya tidak ditampilkan.
line-number = Garis ke-{ $number }
drew-line = { $who ->
    [you] Kamu menarik { $line }
   *[other] { $name } menarik { $line }
}
let-go = { $who ->
    [you] Kamu
   *[other] { $name }
} melewatkan peluang { $had ->
    [tie] seri
   *[win] menang
}
gave-ground = { $who ->
    [you] Kamu
   *[other] { $name }
} punya garis lebih baik
line-worth = { $line } { $outcome ->
    [win] menang dengan selisih { $margin }
    [tie] seri
   *[loss] kalah dengan selisih { $margin }
}
line-compared = { $drawn }, tapi { $better }.
none-better = { $drawn }, dan tidak ada garis yang lebih baik.
to-move = { $who ->
    [you] Sekarang giliranmu.
   *[other] Sekarang giliran { $name }.
}
best-is = Garis terbaik adalah { $line }.
draw-any-line = Tarik garis mana saja, untuk pihak mana saja.
story-got-away = { $who ->
    [you] Kamu
   *[other] { $name }
} sempat keliru, tapi selamat
story-nothing-thrown = { $who ->
    [you] Kamu
   *[other] { $name }
} tidak melewatkan peluang menang atau seri
story-lost-seat = Di papan ini, { $letter } kalah jika lawannya tidak keliru
story-lost-early = { $who ->
    [you] Kamu
   *[other] { $name }
} sudah kalah posisi sebelum garis ke-{ $number }
story-flawless = { $who ->
    [you] Kamu
   *[other] { $name }
} main tanpa kesalahan
story-found = { $who ->
    [you] Kamu
   *[other] { $name }
} menemukan { $found ->
    [1] satu
   *[other] { $found }
} <deciding>garis penentu</deciding>.
story-mistakes = Kesalahan: { $name } { $count }, { $other } { $others }.
story-unsolved = { $count } garis terlalu awal untuk diperiksa.
see-line = Lihat garis { $number }
think-longer = Pikir lagi
best-play = Alur terbaik
stop = Setop
back-to-game = Ke permainan
try-it = Coba sendiri
all-figures = Skor
delete-variation = Hapus
nimbers = Angka nim
control-holder = { $who ->
    [you] Kamu
   *[other] { $name }
} memegang <control>kendali</control>.
control-by-line = { $who ->
    [you] Kamu
   *[other] { $name }
} merebut <control>kendali</control> dengan menarik { $line }. Setelah itu, setiap garis ada balasannya.
control-by-answers = { $who ->
    [you] Kamu
   *[other] { $name }
} memegang <control>kendali</control>, dengan balasan untuk setiap garis{ $regions ->
    [1] .
   *[other] {" "}di { $regions } <region>wilayah</region> ini.
}
nimber-sum = Jumlah <nimber>angka nim</nimber>: { $sum }. Tujuannya menyisakan 0, { $total ->
    [0] dan tidak ada garis yang bisa.
   *[other] dan garis berikutnya bisa.
}
nimber-loony = ☾ menandai kotak yang bisa diambil: pengambilnya boleh <double-deal>mengembalikan sebagian</double-deal>, jadi dialah yang memilih siapa jalan berikutnya.
nimber-unknown = Satu <nimber>angka nim</nimber> terlalu lama dihitung, tapi tidak diperlukan.
no-nimbers = Belum ada <nimber>angka nim</nimber>: papan harus terbagi dulu menjadi <region>wilayah</region> yang lebih kecil.
move-list = Garis dan variasi
list-start = Awal
list-end = Akhir
seat-here = { $turn ->
    [moves] { $letter } (duluan)
   *[waits] { $letter }
}
play-from-here-note = Ini untuk latihan, dan tidak pernah dihitung sebagai kemenangan. Tombol Kembali membawamu ke garis ini.
set-up = Susun posisi
set-up-note = Ketuk garis untuk menarik atau menghapusnya, dan kotak untuk mengganti pemiliknya.
who-moves = Giliran siapa
clear = Hapus
comment = Tulis komentar
study-name = Nama
line-of = Garis { $number } dari { $all }
give-box = Berikan kotak di baris { $row }, kolom { $column } kepada { $letter }

lessons = Pelajaran
course = Kursus
continue = Lanjutkan
lesson-of = { $chapter } · pelajaran { $number } dari { $all }
course-done = Semua pelajaran sudah selesai. Pilih mana saja untuk mengulanginya.
studies = Kajian
studies-note = Papan simpananmu
lesson-count = { $count } pelajaran
step-count = { $count } posisi
step-of = Tahap { $step } dari { $all }
solved-of = { $solved } dari { $all } terjawab
right = Benar!
right-with-help = Benar, dengan bantuan.
done-with-help = Selesai, dibantu
nimbers-here = Di sini: { $sum }.
one-more = Sekarang coba satu lagi.
next-lesson = Berikutnya
play-level = Lawan { $name }
now-beat = Ayo kalahkan { $name }
nudge-me = Kiat
watch-this = Bukan yang itu. Lihat akibatnya…
watch-again = Tonton lagi
look-there = Cari di kotak-kotak hijau.
nimbers-nudge = Ada satu garis yang membuat <nimber>angka nim</nimber> saling menghapus.
nimbers-answer = Setelah garis ini, <nimber>angka nim</nimber> saling menghapus: { $sum }.
nimbers-missed = Garismu menyisakan { $sum }, bukan 0. Jadi aku bisa membuat <nimber>angka nim</nimber> saling menghapus.
ends-at = Tanpa kesalahan, hasilnya { $own }–{ $other }.
tap-box = Rantai yang melewati baris { $row }, kolom { $column }
show-why = Kenapa?
why-found = Benar! Tidak ada garis yang lebih baik.
back-to-review = Kembali ke ulasan
glossary = Istilah permainan
any-position = Posisi bebas
first-game = Permainan pertamamu
cue-first = Ketuk di sini untuk menarik garis
cue-draw = Giliranmu. Tarik garis
cue-close = Tutup kotaknya!
cue-again = Kotakmu! Jalan lagi
cue-wait = Sekarang giliranku
cue-done = Kotak terbanyak jadi juara. { $result }
play-for-real = Main sungguhan
chapter-title = { $chapter ->
    [first-boxes] Kotak pertama
    [double-deal] Umpan ganda
    [price] Harga kendali
    [counting] Menghitung rantai
    [sacrifices] Berkorban dan bangkit
   *[plans] Main dengan rencana
}
lesson-title = { $lesson ->
    [boxes] Kotak dan garis tambahan
    [safe-lines] Garis aman
    [give-least] Memberi paling sedikit
    [last-safe-line] Garis aman terakhir
    [long-chains] Rantai panjang
    [double-deal] Umpan ganda
    [keep-control] Menjaga kendali
    [loops] Gelang
    [loop-first] Gelang dulu
    [chain-of-two] Rantai dua kotak
    [take-all] Kapan ambil semuanya
    [count] Siapa dapat kendali?
    [chain-rule] Hitungan pemain pertama
    [second-seat] Hitungan pemain kedua
    [make-chain] Membuat rantai
    [sacrifice] Pengorbanan
    [break-chain] Memutus rantai
    [behind] Main saat tertinggal
    [unsettled] Bagian yang masih bisa berubah
    [three-by-three] Rencana untuk 3×3
    [nimbers] Angka nim
   *[five-by-five] Rencana untuk 5×5
}
lesson-brief = { $lesson ->
    [boxes] Tarik sisi keempat sebuah kotak, dan kotak itu milikmu. Lalu kamu jalan lagi. Ambil keempatnya.
    [safe-lines] Menarik sisi ketiga sebuah kotak berarti memberikannya ke lawan. <safe-line>Garis aman</safe-line> tidak menjadi sisi ketiga kotak mana pun.
    [give-least] <safe-line>Garis aman</safe-line> sudah habis, jadi kamu harus <open>membuka</open> rantai untukku. Buka yang terpendek.
    [last-safe-line] Yang kehabisan <safe-line>garis aman</safe-line> harus <open>membuka</open> rantai. Tarik garis yang membuatku tidak kebagian.
    [long-chains] <chain>Rantai</chain> berisi tiga kotak atau lebih disebut <long-chain>rantai panjang</long-chain>. Ketuk rantai yang ada garis hijaunya.
    [double-deal] Kalau ketiganya diambil, kamu harus <open>membuka</open> rantai enam kotak. Ambil satu saja, lalu tarik garis di ujung satunya agar tersisa dua untukku.
    [keep-control] Selama aku yang harus membuka tiap rantai, kamu memegang <control>kendali</control>. Jaga dengan <double-deal>umpan ganda</double-deal> di setiap rantai, kecuali yang terakhir.
    [loops] Di <loop>gelang</loop>, <double-deal>umpan ganda</double-deal> menyisakan empat kotak. Ambil dua, lalu tarik garis di tengah empat kotak terakhir.
    [loop-first] Kamu harus membuka yang panjang. Buka <loop>gelangnya</loop>: di sana <double-deal>umpan gandaku</double-deal> harganya empat kotak, bukan dua.
    [chain-of-two] Kalau rantai dua kotak dibuka di ujungnya, aku bisa <double-deal>mengembalikannya</double-deal>. Bukalah di tengah.
    [take-all] <double-deal>Umpan ganda</double-deal> dibayar dengan kotak, dan di sini hasilnya terlalu sedikit. Ambil semuanya.
    [count] 16 titik dan 2 <long-chain>rantai panjang</long-chain> berjumlah 18. Jika genap, A dapat <control>kendali</control>; jika ganjil, B. Jadi, siapa yang dapat di sini?
    [chain-rule] Kamu jalan duluan, jadi di 3×3 kamu perlu <count>hitungan</count> rantai panjang yang genap. Belah papan jadi dua.
    [second-seat] Sekarang kamu B. Di 3×3 kamu perlu <count>hitungan</count> ganjil, jadi buat satu <long-chain>rantai panjang</long-chain>, bukan dua.
    [make-chain] Kamu perlu dua <long-chain>rantai panjang</long-chain>, dan baru ada satu. Satu garis saja bisa membuat yang kedua.
    [sacrifice] Setelah <safe-line>garis aman</safe-line> mana pun, kamu harus membuka rantai panjang. <sacrifice>Korbankan satu kotak</sacrifice>, dan akulah yang harus membukanya.
    [break-chain] Kamu B, dan dua kotak hampir tumbuh menjadi <long-chain>rantai panjang</long-chain> kedua. <sacrifice>Korbankan keduanya</sacrifice> lebih dulu.
    [behind] Aku akan dapat <control>kendali</control>, tapi untungku kecil dari rantai pendek dan <loop>gelang</loop>. Tarik garis yang menjaga rantai panjang tetap kecil.
    [unsettled] Satu <long-chain>rantai panjang</long-chain> sudah pasti, dan kamu perlu dua. Tarik garis di <region>wilayah</region> yang masih bisa berubah.
    [three-by-three] Di 3×3, B ingin satu <long-chain>rantai panjang</long-chain> dan A ingin dua. Kamu B: jaga agar tetap satu.
    [nimbers] Tiap <region>wilayah</region> punya <nimber>angka nim</nimber>. Dua yang sama berjumlah 0. Dari *1, *2, dan *3, jumlah dua mana pun adalah yang ketiga. Sisakan jumlah 0.
   *[five-by-five] 5×5 punya 36 titik, jadi A ingin <count>hitungan</count> genap dan B ganjil. Kamu A: buat dua rantai panjang.
}
lesson-task = { $lesson ->
    [boxes] Ambil semua kotak yang bisa diambil.
    [safe-lines] Temukan <safe-line>garis aman</safe-line>.
    [give-least] Telusuri tiap <chain>rantai</chain>, dan beri aku sesedikit mungkin.
    [last-safe-line] Jangan sisakan <safe-line>garis aman</safe-line> untukku.
    [long-chains] Ketuk tiap <long-chain>rantai panjang</long-chain>.
    [double-deal] Ambil semua kecuali dua, dan buat aku <open>membuka</open> rantai berikutnya.
    [keep-control] Jaga <control>kendali</control> sampai rantai terakhir.
    [loops] Aku sudah membuka <loop>gelang</loop>. Jaga <control>kendali</control>.
    [loop-first] Buat aku membayar <control>kendali</control> semahal mungkin.
    [chain-of-two] Beri aku dua kotak yang tidak bisa <double-deal>kukembalikan</double-deal>.
    [take-all] Hitung sisanya. Apakah <double-deal>umpan ganda</double-deal> sepadan dengan harganya?
    [count] Jumlahkan titik dan <long-chain>rantai panjang</long-chain>. <loop>Gelang</loop> tidak dihitung.
    [chain-rule] Kamu pemain pertama. Buat <count>hitungan</count> rantai panjang jadi genap.
    [second-seat] Kamu pemain kedua. Buat <count>hitungan</count> rantai panjang jadi ganjil.
    [make-chain] Kamu perlu <count>hitungan</count> genap. Buat satu <long-chain>rantai panjang</long-chain> lagi.
    [sacrifice] Main aman berarti kalah. Temukan kotak untuk <sacrifice>dikorbankan</sacrifice>.
    [break-chain] Kamu perlu <count>hitungan</count> ganjil. Cegah <long-chain>rantai panjang</long-chain> kedua tumbuh.
    [behind] Biarkan aku memegang <control>kendali</control>, tapi buat untungnya terlalu kecil.
    [unsettled] <count>Hitung</count> rantai yang sudah pasti. Lalu atur sisanya sesuai maumu.
    [three-by-three] Sebagai A, incar dua <long-chain>rantai panjang</long-chain>. Sebagai B, incar satu.
    [nimbers] Satu garis bisa menurunkan wilayah ke <nimber>angka nim</nimber> mana pun yang lebih kecil. Sisakan jumlah 0.
   *[five-by-five] Sebagai A, buat <count>hitungan</count> genap. Sebagai B, buat ganjil.
}
lesson-praise = { $lesson ->
    [boxes] Kotak-kotak yang terambil berturut-turut disebut <chain>rantai</chain>.
    [safe-lines] Selama masih ada <safe-line>garis aman</safe-line>, kamu tidak perlu memberi apa-apa.
    [give-least] Kamu memberi satu kotak, dan sekarang aku harus <open>membuka</open> rantai untukmu.
    [last-safe-line] Menjelang akhir, lihat <safe-line>garis aman</safe-line> mana yang tersisa setelah tiap pilihanmu.
    [long-chains] Kebanyakan permainan dimenangkan di <long-chain>rantai panjang</long-chain>.
    [double-deal] Itulah <double-deal>umpan ganda</double-deal>: dua kotak untukku, dan rantai berikutnya untukmu.
    [keep-control] Tiap <double-deal>umpan ganda</double-deal> harganya dua kotak. Di rantai terakhir, ambil semuanya.
    [loops] Empat kotak itu mahal, jadi hitung dulu apa yang kamu dapat.
    [loop-first] Kalau tinggal yang panjang-panjang, sering kali <loop>gelang</loop> yang sebaiknya dibuka.
    [chain-of-two] Jika dibuka di tengah, rantai dua kotak tidak bisa dijadikan <double-deal>umpan ganda</double-deal>.
    [take-all] Bayar <control>kendali</control> hanya jika hasilnya lebih besar daripada harganya.
    [count] <count>Hitungan</count> memberitahumu siapa yang dapat <control>kendali</control>, jauh sebelum akhir.
    [chain-rule] Pemain pertama ingin jumlah titik dan <long-chain>rantai panjang</long-chain> genap.
    [second-seat] Pemain kedua ingin jumlah titik dan <long-chain>rantai panjang</long-chain> ganjil.
    [make-chain] Kalau <count>hitungan</count> merugikanmu, satu rantai panjang lagi akan membaliknya.
    [sacrifice] Satu kotak itu murah demi <control>kendali</control>.
    [break-chain] Rantai yang diberikan selagi masih pendek tidak pernah masuk <count>hitungan</count>.
    [behind] Tanpa <control>kendali</control>, jaga rantai tetap pendek dan buat <loop>gelang</loop>.
    [unsettled] Hitung yang sudah pasti, lalu main di tempat yang <count>hitungannya</count> masih bisa berubah.
    [three-by-three] Di 3×3, A membangun tembok melintasi papan, dan B menjaga satu rantai tetap berkelok melewatinya.
    [nimbers] Jumlah <nimber>angka nim</nimber> jadi 0. Buat begitu lagi setelah tiap garisku, dan kamu memegang <control>kendali</control>.
   *[five-by-five] Bagi papan besar menjadi beberapa wilayah, lalu <count>hitung</count> rantai panjang di tiap wilayah.
}
cause-left-boxes = Tadi ada kotak yang bisa kamu ambil. Sekarang aku bisa { $boxes ->
    [1] mengambilnya.
   *[other] mengambil sampai { $boxes } kotak.
}
cause-declined-in-vain = Kamu menyisakan { $handout } kotak untukku, dan hasilnya hanya { $buys }. Di sini lebih untung ambil semuanya.
cause-declined-for-nothing = Kamu menyisakan { $handout } kotak untukku, dan tidak ada hasilnya. Di sini lebih untung ambil semuanya.
cause-declined-badly = Itu bukan <double-deal>umpan ganda</double-deal>: aku jadi bebas mengambil { $handout } kotak itu atau mengembalikannya.
cause-took-the-last = Kamu mengambil kotak-kotak terakhir, jadi sekarang harus membuka { $kind ->
    [loop] <loop>gelang</loop>
   *[chain] <chain>rantai</chain>
} { $boxes } kotak.
cause-gave-boxes = Garis itu memberiku { $boxes ->
    [1] satu
   *[other] { $boxes }
} kotak, padahal kamu masih punya <safe-line>garis aman</safe-line>.
cause-gave-more = Garis itu memberiku { $boxes } kotak. Padahal kamu bisa memberi { $fewer ->
    [1] satu
   *[other] { $fewer }
} kotak saja.
cause-opened-two-at-end = Kamu membuka dua kotak ini di ujungnya, jadi <double-deal>kukembalikan</double-deal>. Sekarang kamu harus jalan lagi.
cause-chain-before-loop = Di <chain>rantai</chain>, <double-deal>umpan gandaku</double-deal> harganya cuma dua kotak. Di <loop>gelang</loop> harganya empat.
cause-missed-sacrifice = Main aman membuatmu harus membuka <long-chain>rantai panjang</long-chain> pertama. Tadi saatnya <sacrifice>mengorbankan</sacrifice> { $boxes ->
    [1] satu
   *[other] { $boxes }
} kotak.
cause-count = Itu menghasilkan { $chains ->
    [1] satu
   *[other] { $chains }
} <long-chain>rantai panjang</long-chain>. <count>Hitungan</count> { $parity ->
    [even] genap
   *[odd] ganjil
} menguntungkanku, jadi aku dapat <control>kendali</control>.
cause-runs-out = Kamu lebih dulu kehabisan <safe-line>garis aman</safe-line>, jadi harus <open>membuka</open> rantai untukku.
cause-loses-control = Sekarang kamu harus membuka { $kind ->
    [loop] <loop>gelang</loop>
   *[chain] <chain>rantai</chain>
} { $boxes } kotak, dan aku memegang <control>kendali</control>.
cause-short-chains = Dari <chain>rantai</chain> pendek, kini kamu dapat { $own } dan aku { $other }. Bagianmu mestinya bisa lebih besar.
cause-chains-grow = Aku pasti dapat <control>kendali</control>, tapi kamu membiarkan <long-chain>rantai panjang</long-chain> tumbuh jadi { $boxes } kotak, bukan { $instead }.
cause-chains-shrink = Kamu tetap memegang <control>kendali</control>, tapi <long-chain>rantai panjangmu</long-chain> berisi { $boxes } kotak, bukan { $instead }.
cause-cheap-control = Aku pasti dapat <control>kendali</control>, tapi sekarang harganya murah. Lebih banyak <loop>gelang</loop> atau rantai akan memaksaku membayar.
cause-dear-control = Kamu tetap memegang <control>kendali</control>, tapi kini lebih mahal: dua kotak tiap rantai, dan empat tiap <loop>gelang</loop>.
quiz-long-chains = Ketuk tiap <long-chain>rantai panjang</long-chain>.
quiz-favoured = Ada { $dots } titik, dan A jalan duluan. Siapa yang diuntungkan <count>hitungan</count>?
slip-no-chain = Itu bukan <chain>rantai</chain>. Cari kotak-kotak yang sudah punya dua sisi.
slip-too-short = Rantai itu cuma berisi { $boxes ->
    [1] satu
   *[other] { $boxes }
} kotak. <long-chain>Rantai panjang</long-chain> berisi tiga atau lebih.
slip-loop = Itu <loop>gelang</loop>, dan gelang tidak dihitung.
slip-other-seat = Bukan yang itu. Jumlahkan { $dots } titik dan { $chains } <long-chain>rantai panjang</long-chain>. Genap menguntungkan A, ganjil menguntungkan B.
nudge = { $nudge ->
    [take] Cari kotak yang sudah punya tiga sisi.
    [weigh] Sebelum mengambil kotak-kotak terakhir, hitung apa yang harus kamu <open>buka</open> setelahnya.
    [safe] Masih ada <safe-line>garis aman</safe-line>. Cek kotak di kedua sisinya.
    [last-safe-line] Siapa yang akan menarik <safe-line>garis aman</safe-line> terakhir? Pastikan itu kamu.
    [count] <count>Hitung</count> rantai panjangnya. Garis mana yang membuat jumlahnya cocok untukmu?
    [control] Temukan <safe-line>garis aman</safe-line> yang membuatku harus membuka <long-chain>rantai panjang</long-chain> pertama.
    [without-control] Biarkan aku memegang <control>kendali</control>, tapi buat untungnya kecil.
    [sacrifice] Tidak ada <safe-line>garis aman</safe-line> yang cukup bagus. Apa yang bisa kamu <sacrifice>korbankan</sacrifice>?
    [middle] Perhatikan di mana kamu <open>membuka</open> rantai dua kotak.
    [loop-first] Di mana <double-deal>umpan ganda</double-deal> paling mahal bagiku?
    [least] Hitung kotak di tiap <chain>rantai</chain> sebelum membuka salah satunya.
   *[area] Amati kotak-kotak yang ditandai.
}
term-name = { $term ->
    [chain] Rantai
    [safe-line] Garis aman
    [open] Membuka rantai
    [long-chain] Rantai panjang
    [double-deal] Umpan ganda
    [control] Kendali
    [loop] Gelang
    [count] Hitungan
    [region] Wilayah
    [nimber] Angka nim
    [deciding] Garis penentu
   *[sacrifice] Pengorbanan
}
term-meaning = { $term ->
    [chain] Kotak-kotak yang masing-masing sudah punya dua sisi, dan bersambung seperti lorong. Satu terambil, semua ikut.
    [safe-line] Garis yang tidak menjadi sisi ketiga kotak mana pun, jadi tidak memberi lawan apa-apa.
    [open] Menarik garis di dalam rantai. Lawan lalu bisa mengambil semua kotaknya.
    [long-chain] Rantai berisi tiga kotak atau lebih. Pengambilnya selalu bisa menyisakan dua kotak terakhir.
    [double-deal] Menyisakan dua kotak terakhir sebuah rantai dengan menarik garis di ujung satunya. Pengambilnya harus jalan lagi, dan membuka rantai berikutnya.
    [control] Kamu memegang kendali jika lawan harus membuka tiap rantai panjang. Umpan ganda membuatmu tetap memegangnya. Biasanya itu membawa kemenangan, tapi tidak selalu.
    [loop] Rantai yang melingkar. Umpan ganda di gelang menyisakan empat kotak, bukan dua.
    [count] Banyaknya rantai panjang, tanpa gelang. Tambahkan jumlah titik: jika genap, pemain pertama dapat kendali; jika ganjil, pemain kedua. Jadi pemain pertama ingin hitungan genap di 3×3 dan 5×5, dan ganjil di 4×4. Jika ada garis yang sudah menutup dua kotak sekaligus, berlaku sebaliknya.
    [region] Kotak-kotak yang terpisah dari yang lain oleh tembok garis. Garis di satu wilayah tidak mengubah apa pun di wilayah lain.
    [nimber] Nilai sebuah wilayah dalam perebutan kendali: 0, *1, *2, dan seterusnya. Yang sama saling menghapus, dan *1 + *2 = *3. Sisakan jumlah 0, dan kamu memegang kendali.
    [deciding] Garis yang menjaga peluangmu untuk menang atau seri, saat garis lain yang tampak sama bagusnya akan melewatkannya.
   *[sacrifice] Memberi satu atau dua kotak selagi masih ada garis aman, agar nanti dapat lebih banyak.
}
puzzles = Teka-teki
puzzle = Teka-teki
keep-going = Teruskan
rated-puzzles = Sesuai tingkatmu
rated-at = Rating { $rating }
by-theme = Tema
last-tried = Terakhir dicoba
not-solved = Belum terjawab.
credit = { $credit ->
    [unaided] Terjawab sekali coba!
    [after-mistake] Terjawab, setelah sempat keliru.
   *[helped] Terjawab dengan bantuan.
}
daily-puzzle = Teka-teki hari ini
solve = Pecahkan
puzzle-brief = Kamu pemain { $letter }. { $goal ->
    [tie] Kamu tidak bisa menang, tapi masih bisa seri. Temukan caranya.
    [best] Temukan garis yang lebih baik.
   *[win] Temukan cara untuk menang.
}
puzzle-theme = Temanya: { $topic }.
exercise-unchecked = Garis-garismu tidak bisa diperiksa, jadi percobaan ini tidak dihitung.
exercise-go-on = Sejauh ini benar. Lalu apa?
streak = { $days ->
    [0] Belum ada runtunan
   *[other] Runtunan { $days } hari
}
best = rekor { $best }
daily-due = Teka-teki hari ini menunggumu
day-to-come = Teka-teki hari itu belum tiba.
not-a-date = Tautan itu tidak berisi tanggal seperti 2027-01-07.
daily-five = Lima sehari
daily-five-note = Dipilih untukmu
daily-five-done = Hari ini beres!
weakest-theme = Paling lemah · { $solved }
sprint = Kilat
sprint-note = Tiga menit
sprint-rules = Pecahkan sebanyak mungkin dalam tiga menit. Makin lama makin sulit, dan berakhir setelah tiga kali salah.
sprint-miss = Salah. Yang benar garis hijau.
sprint-score = Terjawab: { $score }. Salah: { $misses }.
sprint-over = Kamu memecahkan { $score } teka-teki. Rekormu { $best }.
sprint-record = Kamu memecahkan { $score } teka-teki. Itu rekor barumu!
its-game = Permainan
mistake-origin = Melawan { $name }, { $date }.
on-paper = Di kertas
print = Cetak
print-puzzles = Cetak teka-teki
print-paper = Cetak kertas titik
print-failed = Tidak bisa dicetak.
print-study-note = Tiap posisi yang diberi komentar menjadi teka-teki. Jika tidak ada komentar, dipakai posisi yang tadi kamu lihat.
sheet-theme = Tema
sheet-number = Lembar (1 termudah)
sheet-title = Titik dan Kotak: { $topic }, lembar { $number }
sheet-answers = Jawaban. { $title }
sheet-task = { $goal ->
    [tie] { $letter } jalan dan seri.
    [best] Giliran { $letter }. Mana yang terbaik?
   *[win] { $letter } jalan dan menang.
}
calendar = Kalender
calendar-note = Pilih hari mana saja untuk membuka teka-tekinya. Hanya yang terjawab pada harinya yang masuk runtunan. Lingkaran berarti sempat keliru atau dibantu.
my-mistakes = Kesalahanku
mistakes-looking = Mencari…
mistakes-due = { $count ->
    [0] Hari ini tak ada
   *[other] { $count } perlu diulang
}
mistakes-note = Jika sebuah garis membuatmu batal menang, batal seri, atau rugi banyak kotak saat melawan komputer, posisinya muncul lagi di sini sampai kamu menemukan garis yang benar.
mistakes-examining = Memeriksa permainan terakhirmu…
mistakes-waiting = { $count ->
    [1] Satu lagi akan muncul
   *[other] { $count } lagi akan muncul, yang pertama
} pada { $date }.
mistakes-none = Tidak ada yang perlu diulang. Main dulu, lalu lihat lagi ke sini.
mistake-title = { $size }: { $goal ->
    [best] cari garis yang lebih baik
    [tie] amankan hasil seri
   *[win] cari cara menang
}
lesson-named = Pelajaran: { $lesson }
its-lesson = Pelajaran
mistake-brief = Kamu menarik garis merah, { $line }, dan melewatkan peluang { $goal ->
    [tie] seri
   *[win] menang
}. Bisakah kamu menemukannya sekarang?
mistake-brief-boxes = Kamu menarik garis merah, { $line }, dan jadi rugi kotak. Bisakah kamu menemukan yang terbaik sekarang?
mistake-found = Ketemu! Lain kali kamu pasti tahu.
mistake-returns = Itulah garisnya. Posisi ini akan muncul lagi lain hari, untuk kamu pecahkan sendiri.
topic-name = { $topic ->
    [double-deal] Umpan ganda
    [loops] Gelang
    [control] Perebutan kendali
    [sacrifice] Pengorbanan
   *[opening] Membuka rantai
}
solved = Terjawab
try-again = Coba lagi
show-answer = Tunjukkan
see-all = Semua

wins-title = Kemenangan
win-count = { $wins } kali menang
head-to-head = Rekor tanding
no-head-to-head = Selesaikan satu permainan, dan skormu melawan pemain itu muncul di sini.
games = Permainan
all-games = Riwayat
no-games = Mainlah, dan permainanmu tersimpan di sini sampai kamu menghapusnya.

how-to-play = Cara main
about = Tentang
version = Versi { $version }
licences = Lisensi
help-rules =
    Bergiliranlah menarik satu garis di antara dua titik yang bersebelahan.
    Tarik sisi keempat sebuah kotak dan kotak itu milikmu, siapa pun yang menarik tiga sisi lainnya.
    Setelah menutup kotak, kamu harus menarik satu garis lagi. Kamu tidak pernah wajib mengambil kotak.
    Setelah semua garis ditarik, pemilik kotak terbanyak menang.
help-tips-title = Kiat
help-tips =
    Hitung sisinya. Sisi ketiga memberikan kotak itu ke lawan.
    Lihat kedua sisi garis. Kebanyakan garis dimiliki dua kotak.
    Telusuri seluruh rantai. Membuka satu kotak berarti memberikan semua kotak yang tersambung dengannya.
    Sisakan dua kotak terakhir sebuah rantai panjang, dan lawan harus membuka rantai berikutnya. Inilah umpan ganda; pelajaran di bagian Belajar menunjukkan caranya.
help-levels-title = Tingkatan
level-help = { $level ->
    [easy] Mengambil kotak kalau bisa, dan selebihnya asal menarik garis. Tarik garis aman, dan ia akan memberimu kotak.
    [hard] Tahu umpan ganda dan sempurna di 16 garis terakhir. Sebelum itu ia tidak menghitung rantai panjang, jadi rebut kendali sejak awal.
    [expert] Melihat perebutan kendali sampai akhir begitu garis aman tinggal sedikit. Atur rantai panjang sebelum ia bisa menghitungnya.
    [master] Main sempurna di 2×2 dan 3×3, jadi pilih pihak yang menang. Di papan 4×4 kosong, paling bagus kamu bisa seri. Di 5×5, kelemahannya ada di awal permainan. Di papan lebih besar, ia berebut kendali sejak garis pertama.
   *[medium] Menarik garis aman dan memberi kotak sesedikit mungkin. Ia selalu mengambil semuanya, jadi bisa dikalahkan dengan umpan ganda.
}
help-controls-title = Kontrol
help-controls =
    Ketuk di dekat garis, atau seret dari titik ke titik. Geser ke luar papan kalau berubah pikiran.
    Usap sepanjang rantai yang terbuka untuk mengambil kotak demi kotak. Di papan besar, seret untuk menggeser dan cubit untuk memperbesar.
    Tombol panah, Home, End, dan Tab berpindah antargaris. Enter atau Spasi menarik garis, D menjelaskan posisi, dan Escape keluar dari papan.
    Ctrl+Z atau ⌘Z mengurungkan.
help-questions-title = Tanya jawab
help-questions =
    Kenapa kemenanganku tidak dihitung?
    Yang dihitung hanya kemenangan satu orang melawan satu komputer, tanpa Urungkan, Petunjuk, atau Rantai.
    Kenapa komputer menyisakan dua kotak untukku?
    Itulah umpan ganda. Setelah mengambilnya, kamu harus jalan lagi dan membuka rantai berikutnya untuknya.
    Aku tidak sengaja menekan Ulangi. Apakah permainanku hilang?
    Tidak. Tekan “Pulihkan permainan tadi”, atau cari di bagian Main, dalam “Permainanmu”.
    Apa arti angka-angka dalam ulasan?
    Tiap angka menunjukkan dengan selisih berapa kotak garis itu menang (+) atau kalah (−), jika setelahnya tidak ada yang keliru.
    Bagaimana supaya anak dan orang dewasa bisa main dengan adil?
    Di Permainan baru, beri salah satunya modal awal beberapa kotak. Setelah satu atau dua permainan, aplikasi akan menyarankan jumlahnya.
    Apakah permainan ini perlu internet?
    Tidak. Tidak ada akun atau iklan, dan tidak ada yang diunggah.

store-subtitle = Main dan kuasai strateginya
store-summary = Tarik garis, tutup kotak, dan kuasai strateginya. Tanpa internet, tanpa iklan.
store-keywords = titik,kotak,persegi,garis,pensil,kertas,strategi,teka-teki,luring,dua pemain,asah otak
store-description =
    Bergiliranlah menghubungkan dua titik. Tarik sisi keempat sebuah kotak, dan kotak itu milikmu. Anak kecil bisa main dalam sepuluh detik, tapi strateginya tak habis dipelajari seumur hidup.
    Hadapi 23 lawan, dari Kancing si tukang tidur sampai Empu. Ikuti Petualangan melintasi 48 papan aneka bentuk. Main dengan teman di satu perangkat, atau via tautan lewat obrolan apa saja.
    Pelajaran singkat mengajarkan rantai, kendali, dan umpan ganda. Ada teka-teki baru setiap hari, dan ulasan yang menunjukkan apa yang bisa dicoba lain kali.
    Bisa dimainkan tanpa internet. Tanpa akun, tanpa iklan, dan tidak ada yang diunggah.
