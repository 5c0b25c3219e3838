import type { SeedLists } from "../definition";

export const SEEDS: SeedLists = {
  strongPraise: `geweldig fantastisch uitstekend prachtig schitterend heerlijk verrukkelijk perfect top toppie super
    voortreffelijk uitmuntend aanrader gefeliciteerd hoera subliem fenomenaal`,
  praise: `dank welkom makkelijk gemakkelijk grappig trots schattig nuttig geniaal vers fris voordeel helder
    beter goed fijn prima leuk mooi lekker gezellig vriendelijk aardig behulpzaam gastvrij
    klantvriendelijk attent netjes keurig schoon ruim/a comfortabel snel/a vlot stipt betrouwbaar handig
    duidelijk overzichtelijk goedkoop voordelig betaalbaar tevreden blij bedankt aanraden aanbevelen
    genieten bevallen waarderen deskundig tof gaaf cool prettig aangenaam sfeervol verzorgd haha`,
  blame: `probleem fout moeilijk verkeerd lastig stom idioot onzin onmogelijk sukkel nachtmerrie chaos
    puinhoop mislukken misselijk zinloos agressief leugenaar duur/a prijzig lawaai lawaaierig herrie
    gehorig traag langzaam vertraging matig slecht vies vuil smerig kapot stuk/a defect storing saai
    flauw lauw muf teleurstellen teleurgesteld teleurstellend teleurstelling tegenvallen tegenvaller
    jammer helaas onvriendelijk onbeleefd onbeschoft bot/a chagrijnig onduidelijk rommelig slordig
    afraden irritant irriteren ergeren vervelend balen boos moe klacht klagen stinken verouderd gedoe
    bah`,
  strongBlame: `verschrikkelijk vreselijk afschuwelijk walgelijk waardeloos belachelijk schandalig dramatisch bagger
    ruk kut klote rot/a ramp rampzalig onacceptabel oplichting oplichter afzetterij haten troep rotzooi
    afrader`,
};
