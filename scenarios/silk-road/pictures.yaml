# Pictures for a Sogdian caravan of the eighth century, from Samarkand to Dunhuang.
art:
  samarkand:
    image: silk-road/samarkand.svg
    alt: A camel caravan leaves the mud-brick walls and high citadel of Samarkand at dawn.
  pamirs:
    image: silk-road/pamirs.svg
    alt: Laden camels follow a narrow ledge among the snowy peaks of the Pamirs.
  kashgar:
    image: silk-road/kashgar.svg
    alt: Traders and camels gather at market awnings below the mud walls of Kashgar.
  desert:
    image: silk-road/desert.svg
    alt: A string of two-humped camels crosses the great dunes of the Taklamakan.
  sandstorm:
    image: silk-road/sandstorm.svg
    alt: A trader leads camels through a towering wall of blowing sand.
  kucha:
    image: silk-road/kucha.svg
    alt: Cave temples are cut into red cliffs above the poplars and stream of the Kucha oasis.
  watchtower:
    image: silk-road/watchtower.svg
    alt: Smoke rises from an earthen watchtower as a caravan nears it at dusk.
  dunhuang:
    image: silk-road/dunhuang.svg
    alt: A caravan reaches the gate tower of Dunhuang, with a pagoda and high dunes behind.
  lost:
    image: silk-road/lost.svg
    alt: One traveller and a camel stand among moonlit dunes, where their tracks wander in a circle.
