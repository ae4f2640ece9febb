/** Three passages with nothing in common, each as a list of sentences. */
export const topics = [
  [
    'Bread begins with flour, water, salt and yeast.',
    'The baker kneads the dough until it is smooth.',
    'Yeast makes the dough rise in a warm kitchen.',
    'A sourdough loaf needs a starter of flour and water.',
    'Rye flour gives a dense loaf with a sour taste.',
    'The baker shapes the dough and dusts it with flour.',
    'Steam in the oven gives the bread a crisp crust.',
    'The loaf bakes in the oven until the crust is brown.',
    'Fresh bread tastes best with butter and honey.',
    'Stale bread makes good toast or a sweet pudding.',
  ],
  [
    'Astronomers point their telescopes at distant galaxies.',
    'Each galaxy holds billions of stars.',
    'Planets orbit many of those stars.',
    'A telescope in orbit sees fainter stars and planets.',
    'Jupiter is the largest planet of the solar system.',
    'Its moons orbit the planet within days.',
    'Comets fall toward the sun from the edge of the solar system.',
    'A massive star ends as a supernova.',
    'The supernova can outshine its whole galaxy.',
    'Astronomers measure the universe by the light of such stars.',
  ],
  [
    'The judge opened the trial in a crowded court.',
    'The prosecutor read the charges to the jury.',
    'The defendant pleaded not guilty to the crime.',
    'His lawyer questioned the first witness.',
    'The witness gave her testimony under oath.',
    'The judge ruled that the evidence was lawful.',
    'Both lawyers put their case to the jury.',
    'The jury returned a verdict of guilty.',
    'The court sentenced the defendant to prison.',
    'His lawyer will appeal the verdict to a higher court.',
  ],
];

/** One paragraph for each topic, on lines 1, 3 and 5. */
export const threeTopics = `${topics.map((sentences) => sentences.join(' ')).join('\n\n')}\n`;
