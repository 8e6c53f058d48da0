count-of-item = { $count } × { $item }
none-of-item = nada de { $item }

store-sell = Vender
store-nothing-to-sell = No tienes nada que esta tienda quiera comprar.
store-row-pays = La tienda paga { $price }.
store-sell-what = ¿Qué quieres vender?
store-sell-option = { $item } ({ $price } por unidad; puedes vender { $most })
store-sell-option-per = { $item } ({ $price } por { $pack }; puedes vender { $most })
store-sell-nothing = Nada
store-sell-how-many = { $item }: ¿qué cantidad vendes?
store-sell-how-many-units = { $item }: ¿qué cantidad de { $units } vendes?
store-sell-worthless = La tienda no pagaría nada por tan poco.
store-sold = Vendes { $goods } por { $price }.
shelf-pays = Te pagan
