### Goods, and selling them to a store.

# For an item that has no `unit`, and so no plural.
count-of-item = { $count } × { $item }
none-of-item = no { $item }

store-sell = Sell
store-nothing-to-sell = You have nothing that this store would buy.
store-row-pays = The store pays { $price }.
store-sell-what = What will you sell?
# $most is how much can be sold.
store-sell-option = { $item } ({ $price } each; you can sell { $most })
store-sell-option-per = { $item } ({ $price } per { $pack }; you can sell { $most })
store-sell-nothing = Nothing
store-sell-how-many = { $item }: how many will you sell?
store-sell-how-many-units = { $item }: how many { $units } will you sell?
store-sell-worthless = The store would pay nothing for so little.
store-sold = You sell { $goods } for { $price }.
shelf-pays = Store pays
