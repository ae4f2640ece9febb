const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Abbreviations that a name or a phrase must follow. They are matched with their capitals. */
export const LEADING = wordSet(`
  Mr Mrs Ms Dr Prof St Mt Rev Hon Capt Col Gen Lt Maj Sgt Adm Gov Sen Rep Pres Messrs Mme Mmes Mlle MM Mgr Ste
  Sr Sra Srta Dra Hr Fr Frl Dipl Ing e.g i.e E.g I.e vs cf Cf viz resp approx incl esp
  z.B d.h u.a bzw vgl Vgl ca sog ggf evtl inkl zzgl bspw geb
  ул им проф тов св акад т.е т.к напр см ср डॉ प्रो पं`);

/** Abbreviations that lead into a number or a reference, but may also end a sentence. */
export const BEFORE_NUMBER = wordSet(`
  fig figs eq eqs eqn tab sec sect ch chap vol vols no nos nr pp art para ref refs al ed ver op ex thm def app
  jan feb mar apr jun jul aug sep sept oct nov dec abb abs kap bd av env рис табл стр гл гг`);

/** The other capitalised words that wink-nlp may take for abbreviations. Most texts have none, and never start it. */
export const DOUBTFUL = wordSet(`
  Ala Apr Apt Ariz Ark Assoc Aug Ave Brig Calif Co Colo Conn Corp Ct Dec Del Doz Esq Feb Fla Fri Ft Ga Gal
  Ha Ill In Inc Ind Jan Jos Jr Jul Jun Kan Kans Kn Ky La Lb Llp Ltd Mar Mass Md Mgmt Mi Mich Minn Miss Mo
  Mon Mont Neb Nebr Nev Nos Nov Oct Okla Ore Oz Pa Pct Pt Pty Qt Rd Reps Rs Sat Sep Sept Shri Smt Sun Tbsp
  Tenn Tex Thu Tsp Tue Va Vs Vt Wash Wed Wisc Wyo Yd`);

/** German writes ordinals with a full stop. An article before the number, or a month after it, gives one away. */
export const BEFORE_ORDINAL = wordSet(
  `am im vom zum zur beim der den dem des das die ihr ihrem ihren sein seinem seinen`,
);
export const AFTER_ORDINAL = wordSet(`
  Januar Februar März Mai Juni Juli Oktober Dezember Jahrhundert Jahrhunderts Auflage`);
