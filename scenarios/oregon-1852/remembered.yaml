# The epilogue's last paragraphs: the choices that mattered.
epilogue:
  almira:
    when: game::ending() != "quit" && party::leader().alive
    needs: { any: [{ chose: left-behind.take }, { chose: left-behind.nurse }] }
    says: Almira Voss, whom you picked up off the road, lives to be ninety. She has a daughter with your name.
  windward:
    when: game::ending() != "quit" && party::leader().alive
    needs: { chose: left-behind.pass }
    says: You never tell anyone about the woman under the wagon sheet. You can still see which way her head was turned.
  twelve:
    when: game::ending() != "quit" && party::leader().alive
    needs: { chose: ferry-queue.bribe }
    says: >
      You saved two days at the Missouri, with another woman's ticket. You often think about what they cost her.
  stroud:
    when: finish::reaches_oregon()
    needs: { chose: captain-sick.stay }
    says: Captain Stroud, whom you would not leave, takes the claim next to yours. He never gives another order.
  coy:
    when: game::ending() != "quit" && party::leader().alive
    needs: { any: [{ chose: trial.banish }, { chose: trial.plead }] }
    says: >
      A man named Coy keeps a ferry on the Boise for thirty years, because of one vote. He is said to be good to his
      hired hands.
  gallows:
    when: game::ending() != "quit" && party::leader().alive
    needs: { chose: trial.hang }
    says: You are called for a jury once more in your life, and pay the fine instead.
  treaty:
    when: game::ending() != "quit" && party::leader().alive
    needs: { chose: treaty-feast.write }
    says: >
      No answer comes from Washington. But the headman's question is in a drawer there, in your writing, and one day
      his great-grandchildren's lawyer finds it.
  moonlight:
    when: finish::reaches_oregon()
    needs: { chose: split.go }
    says: The company holds a picnic every June. You are always asked, and somebody always mentions the moonlight.
  sabbath-kept:
    when: game::ending() == "arrived"
    needs: { chose: sabbath.keep }
    says: Deacon Frye always says that it was your vote for the Sabbath that brought the company through. You let him.
  net:
    when: game::ending() != "quit" && party::leader().alive
    needs: { chose: salmon-rock.hold }
    says: It is a hard winter at Salmon Falls. You hear about it from a trader, and remember the old man counting.
  camp-spared:
    when: game::ending() != "quit" && party::leader().alive
    needs: { chose: ox-thief }
    says: >
      There is a Shoshone camp on the Snake to which nothing happened in 1852. It is in no history book, and it is
      your doing.
  camas:
    when: game::ending() != "quit" && party::leader().alive
    needs: { chose: camas-field }
    says: >
      More wagons come to the Camas Prairie, and then hogs. In 1878 the Bannock go to war for it. You read about it in
      the newspaper, which cannot think why.
  judge:
    when: finish::reaches_oregon()
    needs: { any: [{ chose: flour-beggar.give }, { chose: flour-beggar.show }] }
    says: The man who asked for one biscuit becomes a judge again. He is known for going easy on people who steal food.
  cough:
    when: game::ending() != "quit" && party::leader().alive
    needs: { chose: cayuse-question.lie }
    says: You never learn whether the Cayuse boy who sat on your knee took any harm. You take care not to.
  barrow:
    when: finish::reaches_oregon()
    needs: { chose: wheelbarrow.carry }
    says: The Scotsman got in long before you. He has the wheelbarrow over his mantelpiece.
  whose-land:
    when: finish::reaches_oregon()
    says: >
      The land that you settle on is open and flowery, like a park. The Kalapuya made it so, by burning it each
      autumn, and they have not been paid for it. An old woman comes every spring to dig camas in what you call your
      field.
