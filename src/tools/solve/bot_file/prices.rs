//! A strategy's prices, as the functions that `prices.rhai` calls.

use super::expressions::{number_expression, quoted};
use crate::tools::solve::strategy::{FeatureSet, Gains, Price, Prices};

pub fn price_list(features: &FeatureSet, prices: &Prices) -> String {
    let line = |price: &Price| {
        let [scarce, each] = price.worth();
        let while_scarce = price.scarce.map_or(String::new(), |(feature, limit)| {
            format!(", scarce: {scarce:?}, up_to: {limit:?}, stock: {}", number_expression(features, feature))
        });
        format!("        #{{ id: {}, each: {each:?}{while_scarce} }},\n", quoted(&price.id))
    };
    let goods: String = prices.goods.iter().map(line).collect();
    format!(
        "// What one of each thing is worth to it, and what while its stock is scarce. Cash is in cents.\n\
             fn prices(question, memory) {{\n    let goods = [\n{goods}    ];\n    #{{ goods: goods, ruin: {:?} }}\n}}\n",
        prices.ruin
    )
}

pub fn known_gains(gains: &Gains) -> String {
    let mut arms = String::new();
    for (question, options) in gains {
        for (option, goods) in options {
            let goods: Vec<String> = goods.iter().map(|(id, amount)| format!("{}: {amount:?}", quoted(id))).collect();
            arms += &format!("        {} => #{{ {} }},\n", quoted(&format!("{question} {option}")), goods.join(", "));
        }
    }
    format!(
        "// What an option has brought, on average. A gain is not among the costs that are shown.\n\
         fn known_gains(id, option) {{\n    switch `${{id}} ${{option}}` {{\n{arms}        _ => #{{}},\n    }}\n}}\n"
    )
}
