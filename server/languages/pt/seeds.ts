import type { SeedLists } from "../definition";

export const SEEDS: SeedLists = {
  strongPraise: `ótimo óptimo excelente maravilhoso maravilha incrível sensacional fantástico espetacular perfeito
    lindo lindíssimo amar adorar amei arrasar arraso lacrar show top delícia delicioso impecável
    parabéns diva divo mito genial brilhante`,
  praise: `fácil sorte esperança bem-vindo amizade sorriso sorrir satisfeito extraordinário favorito agradável
    agradar útil respeito vantagem alívio legal bacana maneiro fixe giro fofo fofura gostoso gostar
    curtir apaixonado apaixonar querido simpático atencioso prestativo educado gentil aconchegante
    confortável limpo barato rápido/a pontual eficiente obrigado obrigada obg valeu vlw agradecer feliz
    alegria animado divertido engraçado emocionante emocionado emocionar orgulho talentoso talento
    merecer merecido torcer sucesso recomendar elogiar admirar beijo bjs abraço saudável bom melhor
    bonito belo gracinha carisma carismático humilde fã kkk kkkk kkkkk haha hahaha rs rsrs eba oba uhul`,
  blame: `problema difícil erro culpa impossível perigo roubar roubo confusão complicado estragar mentiroso
    pesadelo confuso queixa incomodar caos egoísta desperdiçar dificuldade guerra acidente ladrão caro
    barulho barulhento quebrar quebrado demorar demora demorado atrasado atraso lento medíocre descaso
    travar defeito falha falhar chato chatice chatear tédio entediante cansado cansativo cansar fraco
    sem-graça sujo feio ruim mau mal/r pior triste tristeza chorar pena coitado dó sofrer decepção
    decepcionar decepcionante frustrante irritar irritante raiva nervoso estressado preguiça reclamar
    reclamação grosso/a grosseiro mal-educado arrogante falso metido forçado injusto injustiça mentira
    mentir errar errado perder absurdo ridículo mico vergonha medo tenso aff afff affs eca credo ranço
    burro besta sacanagem palhaçada mimimi`,
  strongBlame: `péssimo horrível horroroso terrível odiar ódio detestar nojo nojento insuportável inaceitável
    vergonhoso lixo porcaria bosta merda desgraça desastre golpe idiota imbecil babaca otário escroto
    cuzão fdp pqp vsf porra`,
};
