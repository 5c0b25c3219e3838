import { stemmer } from "@orama/stemmers/indian";
import type { Morphology } from "../morphology";

export const MORPHOLOGY: Morphology = {
  variants(spelling) {
    const variants = [
      // The glide is optional: "गयी" and "गई", "लिये" and "लिए".
      spelling.replace(/यी/g, "ई").replace(/ये/g, "ए"),
      spelling.replace(/(?<=.)ई/g, "यी"),
      // So is the last nasal, and long and short vowels are often mixed up.
      spelling.replace(/ं$/, ""),
      spelling.replace(/ी$/, "ि"),
      spelling.replace(/ू/, "ु"),
      spelling.replace(/िय/, "ीय"),
      spelling.replace(/ीय/, "िय"),
    ];
    return variants.filter((variant) => variant !== spelling).map((variant) => [variant, 0.02]);
  },
  endings: [
    ["a", "े ी", "ा"],
    ["a", "ए ई", "या आ"],
    ["n", "े ों", "ा", 0.5],
    ["na", "ों ें ओं एं यें", "-"],
    ["na", "ियां ियों", "ी ि िया"],
    ["n", "इयां इयों", "ई"],
    ["n", "ुओं", "ू"],
    ["v", "ने नी ता ती ते तीं कर के", "ना", 0.5],
    ["v", "ा ी े ीं ो ें ूं या यी ये ए ई ईं एं ओ ऊं िए िये इए इये", "ना", 0.2],
    ["v", "ेगा ेगी ेंगे ेंगी ूंगा ूंगी ोगे ोगी एगा एगी एंगे एंगी ऊंगा ऊंगी येगा येगी येंगे", "ना", 0.5],
    ["v", "-", "ना", 0.05],
    ["na", "ी ता पन ाई त्व", "- ा", 0.02],
  ],
  irregular: `होना: हुआ हुई हुए होगा होगी होंगे
    करना: किया किए किये कीजिए
    जाना: गया गई गए
    देना: दिया दिए दी देगा देगी देंगे दीजिए
    लेना: लिया ली लेगा लेगी लेंगे लीजिए
    पीना: पिया
    जीना: जिया`,
  comparatives: "बेहतर बदतर",
  stemmer,
  opposites: /^(?:बे|ना|अन|अ|गैर-?|निर्)(.{4,})$|^(.{3,}?)-?(?:हीन|रहित|मुक्त)$/,
  intensives:
    /^(?:अति|महा|सु)(.{4,})$|^(.{3,}?)(?:पूर्ण|पूर्वक|जनक|दायक|दायी|दार|मंद|कारी|कारक|प्रद|शाली|शील|नाक|मय|वान|युक्त|देह)$/,
};
