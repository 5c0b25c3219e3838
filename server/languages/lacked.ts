import type { Language } from "./registry";

/*
 * Languages that we cannot read, but must tell from those that we can. A detection library knows many more, but it needs
 * a longer text, and it takes some of these for their neighbours or for English.
 */

/** Their words are counted in resources/data/word-frequencies. */
export const COUNTED_LACKED: readonly Language[] = ["da", "hu", "no", "pl", "ro", "sv"];

interface Listed {
  /** Its everyday words, with spaces between. */
  readonly words: string;
  /** The languages with which it shares many of its other words. */
  readonly kin?: readonly Language[];
}

/** For these we have no counts. The first is Hindi in Latin letters. */
export const LISTED_LACKED: Readonly<Record<Language, Listed>> = {
  "hi-Latn": {
    kin: ["en"],
    words: `hai hain hu hoon hun ho tha thi the hoga hogi hota hoti hote hua hui hue nahi nahin nhi nai na mat ka ki ke ko se
      me mein mai main par pe ne aur ya lekin magar kyunki kyuki agar toh to bhi hi sirf bas ye yeh yah wo woh vo is us iska iski
      iske uska uski uske isse isme isko usko unka unki mera meri mere mujhe mujhko maine hum humne hume humein hamara hamari
      tum tu tera teri tere tumhara aap aapka aapki aapke aapko apna apni apne kya kyu kyun kyon kaise kaisa kaisi kab kahan kaun
      kitna kitni koi kuch kuchh sab sabse bahut bohot bahot bhot bohut bhut zyada jyada thoda thodi bilkul ekdum kaafi kafi itna
      itni aisa aisi aise jaisa accha acha achha achcha acchi achi achhi acche ache badhiya badiya mast sahi theek thik bura buri
      bekar bekaar bakwas bakwaas kharab kharaab ghatiya ganda gandi faltu pasand maza mazaa maja kar karo karna karne karta karti
      karte kiya karke raha rahi rahe rha rhi gaya gayi gaye gya diya dena liya liye lena laga lagi lagta lagti mila mili aaya aayi
      aya ayi aata jata jana dekha dekhi dekho sakta sakte chahiye chal chalta wala wali wale yaar bhai ji haan ab abhi aaj kal
      phir fir kabhi pehle baad saath sath log logo baat kaam khana paisa paise vasool wasool din ghar yahan yaha dil pyaar pata
      samajh shukriya dhanyavad dhanyawad barbaad barbad zabardast shandar shaandar`,
  },
  ca: {
    kin: ["es"],
    words: `el la els les un una uns unes de del dels al als a i o que què en amb per pel pels és són era eren ser està estan estava
      estat ha han he hem hi ho va van vaig vam no sí però perquè també molt molta molts moltes més força gens res mai tot tots
      tota totes aquest aquesta aquests això aquell seu seva seus meu meva nostre nostra jo ell ella nosaltres em et es ens us
      com quan on si ja ara avui després sense fins entre sobre altre altres qualsevol cap bé bo bon bona dolent dolenta fer fet
      pot té dret persona gràcies menjar servei habitació agrada agradat`,
  },
  gl: {
    kin: ["es", "pt"],
    words: `o a os as un unha uns unhas de do da dos das no na nos nas ao á dun dunha nun nunha cun cunha co coa polo pola e ou que en
      con por para é son era foi ser está estaba ten teñen hai non si pero máis moi moito moita moitos tamén xa aínda sempre
      nunca nada ningún ningunha todo toda todos este esta isto iso seu súa seus súas meu miña noso nosa eu el ela se lle como
      cando onde sen ata despois hoxe calquera ben bo boa mal facer pode dereito dereitos persoa persoal grazas xente comida`,
  },
  af: {
    kin: ["nl"],
    words: `die 'n en van in is het nie te op vir met wat dat om aan by uit ek jy hy sy ons julle hulle my jou hom haar hul dit
      hierdie daardie was wees sal sou kan kon moet wil word maar of as ook nog baie meer geen niks nooit altyd elke enige almal
      hoe waar hoekom omdat deur oor sonder nou vandag goed goeie sleg lekker mooi dankie asseblief kos diens mense reg`,
  },
  tr: {
    words: `ve bir bu şu o da de ki mi mı için ile ama fakat çok daha en hiç her gibi kadar sonra önce ben sen biz siz onlar beni bana
      benim var yok değil degil evet hayır ne neden nasıl oldu olan olarak iyi kötü kotu güzel guzel harika berbat cok şey
      teşekkür teşekkürler ederim ürün hizmet yemek`,
  },
  id: {
    words: `yang dan di ke dari untuk dengan pada dalam ini itu ada adalah tidak tak gak nggak bukan belum sudah akan bisa dapat
      saya aku kamu anda dia kami kita mereka nya juga saja lagi sangat banget sekali lebih kurang tapi tetapi atau karena kalau
      jika apa bagaimana semua setiap orang baik bagus buruk jelek enak suka terima kasih pelayanan makanan`,
  },
  tl: {
    words: `ang ng mga sa na at ay si ni kay ako ko ka mo siya niya kami tayo namin natin sila nila ito iyan yan yung hindi di wala
      walang may meron oo po ba naman lang din rin pa pero kasi kung para dahil talaga sobrang ano bakit maganda masarap pangit
      salamat gusto`,
  },
  sw: {
    words: `na ya wa kwa ni za la cha katika kama hii huu hiyo hilo yake wake zao sana lakini au pia tu kila mtu watu haki si hapana
      ndiyo mimi wewe yeye sisi kuwa alikuwa ilikuwa kilikuwa ana kuna hakuna bila baada nzuri mzuri kizuri mbaya asante chakula
      huduma`,
  },
};

/** Everyday words and endings that show a text in the script of one of our languages to be in another. */
export const SCRIPT_NEIGHBOURS: Readonly<Record<Language, RegExp>> = {
  mr: /^(?:आहेत?|आणि|नाही|खूप|किंवा|छान|चांगल[ाीे]|वाईट)$|ळ|(?:च्या|मध्ये|ण्या[सत]|ाला|ांना|ाचा|ाचे)$/,
  ne: /^(?:छ|छन्|छैन|र|पनि|धेरै|न?राम्रो|थियो|लागि)$|हरू|हरु|..(?:लाई|ेछ|ैन|ेको|ाको|बाट)$/,
  fa: /^(?:است|این|را|از|خیلی|برای|نیست|نبود)$/,
  ur: /[ےںٹڈڑہھ]/,
};
