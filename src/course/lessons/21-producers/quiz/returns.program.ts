const template = new KafkaTemplate();
template
  .send("orders", "asha", "Poha")
  .thenAccept((result) => console.log("written"));
console.log("returned");
