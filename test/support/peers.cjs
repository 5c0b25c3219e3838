/** The npm libraries that Tonewalk is measured against, each loaded when asked for and used as its README shows. */
module.exports = {
  sentiment() {
    const sentiment = new (require("sentiment"))();
    return { score: (text) => sentiment.analyze(text).score };
  },
  "vader-sentiment"() {
    const { SentimentIntensityAnalyzer } = require("vader-sentiment");
    return { score: (text) => SentimentIntensityAnalyzer.polarity_scores(text).compound, neutralBand: 0.05 };
  },
  "wink-nlp"() {
    const nlp = require("wink-nlp")(require("wink-eng-lite-web-model"), ["sbd", "negation", "sentiment"]);
    return { score: (text) => nlp.readDoc(text).out(nlp.its.sentiment) };
  },
  "wink-sentiment"() {
    const sentiment = require("wink-sentiment");
    return {
      score(text) {
        // It throws on "constructor arguments", which is counted as a neutral answer.
        try {
          return sentiment(text).score;
        } catch {
          return 0;
        }
      },
    };
  },
};
