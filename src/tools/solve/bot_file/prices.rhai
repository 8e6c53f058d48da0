// The option whose shown costs and risks leave the most, and of equals the first.
fn best_value(question, memory) {
    let prices = prices(question, memory);
    let best = #{};
    for option in question.options {
        let changes = events::costs(question, option);
        let gains = known_gains(question.id, option);
        let worth = -prices.ruin * events::risk(question, option);
        for price in prices.goods {
            let change = (changes[price.id] ?? 0.0) + (gains[price.id] ?? 0.0);
            let stock = 1.0 * (price.stock ?? 0);
            let scarce = if price.up_to == () { 0.0 } else { min(stock + change, price.up_to) - min(stock, price.up_to) };
            worth += scarce * (price.scarce ?? 0.0) + (change - scarce) * price.each;
        }
        if best.is_empty() || worth > best.worth { best = #{ option: option, worth: worth }; }
    }
    best.option
}
